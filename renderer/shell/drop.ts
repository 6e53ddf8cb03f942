import { MAX_PICTURE_BYTES } from '../../shared/api/report.ts';
import { InputError } from '../../shared/errors.ts';
import { OTHER_TOPIC } from '../../shared/report/entries.ts';
import { LAB_IDS, type PageId } from '../../shared/routes.ts';
import { readFileBytes, readFileText } from '../controls/file-button.tsx';
import { openInLab } from '../player/open-in.tsx';
import { reopenPng } from '../report/figures.ts';
import { addPictures } from '../report/pictures.ts';

const NO_STEP = {
  zh: '这张图里没有记录步骤。要把它放进报告，请拖到“实验报告”页。',
  en: 'This picture carries no step. To put it into the report, drop it on the report page.',
};
const NO_PLACE = {
  zh: '这里用不上这个文件。可以拖入导出过的图片，或者在实验里拖入文本、网页文件。',
  en: 'This file has no use here. Drop an exported figure anywhere, or a text or HTML file on a lab.',
};

/** A figure reopens its step, any other picture joins the report, and a text or a page becomes the lab's input. */
export async function takeDropped(files: File[], page: PageId): Promise<void> {
  const [file] = files;
  if (file.type.startsWith('image/')) {
    if (await reopenPng(await readFileBytes(file, MAX_PICTURE_BYTES))) return;
    if (page === 'report') return addPictures(files, OTHER_TOPIC);
    throw new InputError(NO_STEP);
  }
  const lab = LAB_IDS.find((id) => id === page);
  if (!lab || !/\.(s?html?|txt|csv|tsv|md)$/i.test(file.name)) throw new InputError(NO_PLACE);
  const { name } = file;
  const text = await readFileText(file);
  await openInLab(
    lab,
    /html?$/i.test(name)
      ? { kind: 'page', title: name, page: { kind: 'html', name, html: text } }
      : { kind: 'text', text },
  );
}
