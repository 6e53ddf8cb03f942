import { TECHNIQUE_NAMES, TECHNIQUES } from '../labs/seo-report.ts';
import { TOPICS } from '../topics.ts';
import type { Language } from '../words.ts';
import type { ReportData } from './data.ts';
import type { Block, TableBlock } from './document.ts';
import { OTHER_TOPIC, SECTIONS, SPIDER_TOPIC } from './entries.ts';
import { figureNumber, hasText, HOMEPAGE_LAB, outlineOf, referencesOf, type Outline } from './outline.ts';
import { formWords } from './words.ts';

const ROW_WIDTHS = [0.16, 0.5, 0.34];

/** Lays out the parts of the report in turn, numbering its chapters and tables as it goes. */
class Composer {
  readonly blocks: Block[] = [];
  private readonly data: ReportData;
  private readonly language: Language;
  private readonly words: typeof formWords.zh;
  private readonly outline: Outline;
  private chapters = 0;
  private tables = 0;

  constructor(data: ReportData, language: Language) {
    this.data = data;
    this.language = language;
    this.words = formWords[language];
    this.outline = outlineOf(data);
  }

  private chapter(title: string): void {
    this.blocks.push({ type: 'heading', level: 1, text: this.words.numbered(++this.chapters, title) });
  }

  private part(text: string, ...content: Block[]): void {
    this.blocks.push({ type: 'heading', level: 2, text }, ...content);
  }

  private table(title: string, header: string[], rows: string[][], widths: number[]): TableBlock {
    return { type: 'table', caption: `${this.words.table(++this.tables)} ${title}`, header, rows, widths };
  }

  private figures(belongs: (topic: string) => boolean): (Block & { label: string })[] {
    return this.outline.figures
      .filter(({ topic }) => belongs(topic))
      .map((figure) => {
        const label = this.words.figure(figureNumber(figure, this.outline, this.data));
        const { image, width, height } = figure;
        return { type: 'figure', label, caption: `${label} ${figure.caption}`.trim(), image, width, height };
      });
  }

  private topicTable(title: string, nameColumn: string, topics: string[]): void {
    const { words, data } = this;
    const rows = topics.map((topic) => {
      const labels = this.figures((other) => other === topic).map(({ label }) => label);
      const range = labels.length > 3 ? [`${labels[0]} – ${labels.at(-1)}`] : labels;
      const name = TOPICS[topic].name[this.language] + (labels.length > 0 ? `\n${words.see(range)}` : '');
      return [name, data.notes[topic] ?? '', referencesOf(topic, data)];
    });
    const table = this.table(title, [nameColumn, words.principle, words.references], rows, ROW_WIDTHS);
    this.part(title, { ...table, endsSmall: true }, ...this.figures((topic) => topics.includes(topic)));
  }

  opening(): void {
    const { words, data } = this;
    const fields = Object.keys(words.student) as (keyof typeof words.student)[];
    this.blocks.push(
      { type: 'title', text: words.title },
      {
        type: 'table',
        header: fields.map((field) => words.student[field]),
        rows: [fields.map((field) => data.student[field])],
        widths: fields.map(() => 1 / fields.length),
      },
    );
    for (const section of SECTIONS) {
      this.chapter(words.sections[section]);
      this.blocks.push({ type: 'paragraph', text: data.writing.sections[section] ?? words.defaults[section] });
    }
  }

  algorithms(): void {
    const { words, outline } = this;
    this.chapter(words.algorithms);
    for (const { id, topics } of outline.tables) {
      this.topicTable(words.tables[id], id === 'crawl' ? words.strategyName : words.algorithmName, topics);
    }
    if (outline.further.length > 0) this.topicTable(words.further, words.algorithmName, outline.further);
    const pictures = this.figures((topic) => topic === OTHER_TOPIC);
    if (pictures.length > 0) this.part(words.otherPictures, ...pictures);
  }

  practice(): void {
    const { words, data } = this;
    const rows = Object.entries(data.practice)
      .filter(([topic]) => topic in TOPICS)
      .map(([topic, { answered, firstTry }]) => [TOPICS[topic].name[this.language], `${answered}`, `${firstTry}`]);
    if (!data.writing.withPractice || rows.length === 0) return;
    this.part(words.practice, this.table(words.practice, words.practiceHeader, rows, [0.5, 0.25, 0.25]));
  }

  homepage(): void {
    const { words, data, language } = this;
    const { seo } = data;
    this.chapter(words.homepage);
    for (const [topic, text] of Object.entries(data.notes)) {
      if (topic.startsWith(HOMEPAGE_LAB) && hasText(text)) this.blocks.push({ type: 'paragraph', text });
    }
    this.part(words.screenshot);
    if (seo) {
      const number = this.blocks.filter((block) => block.type === 'figure').length + 1;
      const { blob: image, width, height } = seo.screenshot;
      this.blocks.push({
        type: 'figure',
        caption: `${words.figure(number)} ${words.screenshot}`,
        image,
        width,
        height,
      });
    }
    const rows = TECHNIQUES.map((technique, index) => [
      TECHNIQUE_NAMES[technique][language],
      seo ? seo.techniques[index].changes.map((change) => change[language]).join('\n') || words.noChange : '',
    ]);
    const table = this.table(words.techniques, words.techniqueHeader, rows, [0.22, 0.78]);
    this.part(words.techniques, table, ...this.figures((topic) => topic.startsWith(HOMEPAGE_LAB)));
    this.part(words.html, { type: 'code', text: seo?.html ?? '' });
    this.part('robots.txt', { type: 'code', text: seo?.robots ?? '' });
  }

  spider(): void {
    const { spiderSource } = this.data;
    const pictures = this.figures((topic) => topic === SPIDER_TOPIC);
    const note = this.data.notes[SPIDER_TOPIC];
    if (!hasText(spiderSource) && !hasText(note) && pictures.length === 0) return;
    this.chapter(this.words.spider);
    if (hasText(note)) this.blocks.push({ type: 'paragraph', text: note });
    this.blocks.push(...pictures);
    if (hasText(spiderSource)) this.part(this.words.spiderSource, { type: 'code', text: spiderSource });
  }

  conclusion(): void {
    this.chapter(this.words.conclusion);
    this.blocks.push({ type: 'paragraph', text: this.data.writing.conclusion });
  }
}

export function composeReport(data: ReportData, language: Language): Block[] {
  const composer = new Composer(data, language);
  composer.opening();
  composer.algorithms();
  composer.practice();
  composer.homepage();
  composer.spider();
  composer.conclusion();
  return composer.blocks;
}

/** 学号_姓名_实验三, leaving out what is not filled in yet. */
export function reportName({ student }: ReportData, language: Language): string {
  return [student.id.trim(), student.name.trim(), formWords[language].shortTitle].filter(Boolean).join('_');
}
