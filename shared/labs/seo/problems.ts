import type { Localised } from '../../words.ts';
import { MEGABYTE } from '../../limits.ts';
import { SITE_LIMITS } from './model.ts';

const { maxFiles, maxBytes, maxNesting, maxAttributes } = SITE_LIMITS;

export const seoProblems = {
  noPages: (name: string): Localised => ({
    zh: `“${name}”里没有网页（.html 或 .htm 文件）。`,
    en: `“${name}” holds no web page (.html or .htm file).`,
  }),
  notAPage: (name: string): Localised => ({
    zh: `“${name}”不是网页。请选择 .html 文件、文件夹或 zip。`,
    en: `“${name}” is not a web page. Choose an .html file, a folder or a zip.`,
  }),
  tooBig: (name: string): Localised => ({
    zh: `“${name}”太大了：一个网站最多 ${maxFiles} 个文件、${maxBytes / MEGABYTE} MB。`,
    en: `“${name}” is too large: a site may have ${maxFiles} files and ${maxBytes / MEGABYTE} MB.`,
  }),
  tooDeep: (name: string): Localised => ({
    zh: `“${name}”的标签嵌套超过了 ${maxNesting} 层。`,
    en: `The tags of “${name}” nest over ${maxNesting} deep.`,
  }),
  tooManyAttributes: (name: string): Localised => ({
    zh: `“${name}”里有一个标签的属性超过了 ${maxAttributes} 个。`,
    en: `A tag in “${name}” has over ${maxAttributes} attributes.`,
  }),
  lost: (): Localised => ({ zh: '实验本里没有保存这个网站。', en: 'The notebook does not hold this site.' }),
  notEmpty: (folder: string): Localised => ({
    zh: `“${folder}”里已经有文件了。为了不覆盖它们，请换一个新的或空的文件夹。`,
    en: `“${folder}” already holds files. So that none is overwritten, give a new or empty folder.`,
  }),
  insideOriginal: (folder: string): Localised => ({
    zh: `“${folder}”在原网站里面。原网站不会被改动，请换一个位置。`,
    en: `“${folder}” is inside the original site, which is never changed. Give another place.`,
  }),
};
