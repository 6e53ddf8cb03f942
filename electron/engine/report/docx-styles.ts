import { AlignmentType, LineRuleType, type IStylesOptions } from 'docx';

// Lengths are in twentieths of a point, and font sizes in half points.
const MARGIN = 1418;
export const PAGE = {
  size: { width: 11906, height: 16838 },
  margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN },
};
export const TEXT_WIDTH = PAGE.size.width - 2 * MARGIN;

const SONG = { ascii: 'Times New Roman', hAnsi: 'Times New Roman', eastAsia: '宋体' };
const HEI = { ascii: 'Arial', hAnsi: 'Arial', eastAsia: '黑体' };
const MONO = { ascii: 'Consolas', hAnsi: 'Consolas', eastAsia: '宋体' };
const CENTRE = AlignmentType.CENTER;

export const DOCX_STYLES: IStylesOptions = {
  default: {
    document: { run: { font: SONG, size: 24, language: { value: 'en-US', eastAsia: 'zh-CN' } } },
    title: { run: { font: HEI, size: 36, bold: true }, paragraph: { alignment: CENTRE, spacing: { after: 300 } } },
    heading1: {
      run: { font: HEI, size: 28, bold: true, color: '000000' },
      paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 320, after: 120 } },
    },
    heading2: {
      run: { font: HEI, size: 24, bold: true, color: '000000' },
      paragraph: { keepNext: true, outlineLevel: 1, spacing: { before: 240, after: 100 } },
    },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    {
      id: 'BodyText',
      name: 'Body Text',
      basedOn: 'Normal',
      paragraph: { indent: { firstLine: 480 }, spacing: { line: 320, lineRule: LineRuleType.AUTO } },
    },
    { id: 'TableText', name: 'Table Text', basedOn: 'Normal', run: { size: 21 } },
    { id: 'Reference', name: 'Reference', basedOn: 'TableText', run: { size: 17 } },
    {
      id: 'TableHeading',
      name: 'Table Heading',
      basedOn: 'TableText',
      run: { font: HEI, bold: true },
      paragraph: { alignment: CENTRE, keepNext: true },
    },
    {
      id: 'Figure',
      name: 'Figure',
      basedOn: 'Normal',
      paragraph: { alignment: CENTRE, keepNext: true, spacing: { before: 200 } },
    },
    {
      id: 'Caption',
      name: 'caption',
      basedOn: 'Normal',
      run: { font: HEI, size: 20 },
      paragraph: { alignment: CENTRE, spacing: { before: 80, after: 120 } },
    },
    {
      id: 'Code',
      name: 'Code',
      basedOn: 'Normal',
      run: { font: MONO, size: 17, noProof: true },
      paragraph: { shading: { fill: 'F6F6F6' } },
    },
  ],
};
