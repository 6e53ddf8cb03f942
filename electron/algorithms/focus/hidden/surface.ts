// Madhavan and others: vary a few inputs at a time, and go on only with those that bring new content.
import type { SurfaceChange } from '../../../../shared/labs/focus/hidden.ts';
import { NO_RECORDER, type Recorder } from '../../../../shared/trace.ts';
import { resolveLink } from '../../crawl/links.ts';
import type { Reader } from '../reader.ts';
import { addTo, heaviest, type Vector } from '../vectors.ts';
import { baseOf, submissionUrl, type Form, type Input, type Option } from './forms.ts';
import { Harvest } from './harvest.ts';
import { tabulate } from './table.ts';
import { descendants, textOf, textsIn, type Element } from './tree.ts';

const MAX_TEMPLATE_INPUTS = 3;
/** Submissions for a template of several inputs, and for a single one. */
const SAMPLES = { combined: 6, single: 50 };
/** A text box is given up after this many words in a row that bring no new record. */
const PATIENCE = 12;
const MAX_RESULT_PAGES = 10;
const NEXT_PAGE = /^(下一?页|后一?页|next( page)?)\s*[>»›]*$/i;
const LABEL_CHARACTERS = 30;

export interface SurfacePlan {
  form: Form;
  /** The inputs that may be varied. */
  inputs: Input[];
  formPage: Element;
  reader: Reader;
  /** Requests in all, further pages of a result included. */
  budget: number;
  informative: number;
  /** Gives nothing for a URL that yields no page. */
  get: (url: URL) => Promise<Element | undefined>;
}

class Surfacer {
  readonly harvest: Harvest;
  requests = 0;
  readonly #plan: SurfacePlan;
  readonly #recorder: Recorder<SurfaceChange>;
  readonly #fingerprints = new Set(['']);
  /** Words that a text box might take: at first the form page's, then also those of the results. */
  readonly #words: Vector;
  /** The values of each input that gave results, to be combined with others. */
  readonly #fruitful = new Map<Input, Option[]>();

  constructor(plan: SurfacePlan, recorder: Recorder<SurfaceChange>) {
    this.#plan = plan;
    this.#recorder = recorder;
    this.harvest = new Harvest([plan.formPage]);
    this.#words = plan.reader.read(textOf(plan.formPage));
  }

  async run(): Promise<void> {
    const { inputs } = this.#plan;
    const templates = inputs.map((input) => [input]);
    const informative: Input[] = [];
    for (const template of templates) {
      if (this.#isSpent) return;
      if (!(await this.#try(template))) continue;
      if (template.length === 1) informative.push(template[0]);
      if (template.length === MAX_TEMPLATE_INPUTS) continue;
      // Each set of inputs arises once: from its later members, extended by an earlier one.
      const earlier = informative.filter((input) => inputs.indexOf(input) < inputs.indexOf(template[0]));
      templates.push(...earlier.map((input) => [input, ...template]));
    }
  }

  get #isSpent(): boolean {
    return this.requests >= this.#plan.budget;
  }

  *#fillings(template: Input[]): Generator<Option[]> {
    const [input] = template;
    if (template.length > 1) {
      const pools = template.map((one) => this.#fruitful.get(one) ?? []);
      const count = Math.min(SAMPLES.combined, Math.max(...pools.map((pool) => pool.length)));
      for (let sample = 0; sample < count; sample++) yield pools.map((pool) => pool[sample % pool.length]);
    } else if (input.kind === 'choice') {
      yield* input.options.slice(0, SAMPLES.single).map((option) => [option]);
    } else {
      const tried = new Set<string>();
      for (let barren = 0; barren < PATIENCE && tried.size < SAMPLES.single;) {
        const [word] = heaviest(this.#words, tried.size + 1).find(([candidate]) => !tried.has(candidate)) ?? [];
        if (word === undefined) return;
        tried.add(word);
        const before = this.harvest.records.length;
        yield [{ value: word, label: word }];
        // While nothing has been found, there is nothing else to go on with.
        barren = before === 0 || this.harvest.records.length > before ? 0 : barren + 1;
      }
    }
  }

  /** Whether the template is informative: enough of its submissions give content that no other has given. */
  async #try(template: Input[]): Promise<boolean> {
    const { inputs, informative } = this.#plan;
    let [submissions, distinct] = [0, 0];
    for (const options of this.#fillings(template)) {
      if (this.#isSpent) break;
      const listed = await this.#submit(new Map(template.map((input, index) => [input, options[index]])));
      // The same records in another order are the same content.
      const fingerprint = listed.toSorted((a, b) => a - b).join();
      submissions++;
      if (!this.#fingerprints.has(fingerprint)) distinct++;
      this.#fingerprints.add(fingerprint);
      if (template.length === 1 && listed.length > 0)
        this.#fruitful.set(template[0], [...(this.#fruitful.get(template[0]) ?? []), options[0]]);
    }
    const share = distinct / Math.max(1, submissions);
    const isInformative = share >= informative;
    const chosen = isInformative ? 'informative' : 'uninformative';
    this.#recorder.step?.({
      line: 'judge',
      say: chosen,
      values: {
        template: template.map(({ label }) => label).join(' + '),
        submissions,
        distinct,
        share,
        threshold: informative,
      },
      change: {
        trial: { inputs: template.map((input) => inputs.indexOf(input)), submissions, distinct, isInformative },
      },
      decision: {
        kind: 'choice',
        ask: 'judge',
        candidates: ['informative', 'uninformative'].map((id) => ({ id, label: id })),
        chosen,
      },
    });
    return isInformative;
  }

  /** The numbers of the records on all pages of the result. */
  async #submit(filled: Map<Input, Option>): Promise<number[]> {
    const { form, inputs, get, reader } = this.#plan;
    const before = this.harvest.records.length;
    const listed = new Set<number>();
    let url: URL | undefined = submissionUrl(form, filled);
    let pages = 0;
    while (url && pages < MAX_RESULT_PAGES && !this.#isSpent) {
      this.requests++;
      pages++;
      const page: Element | undefined = await get(url);
      const known = listed.size;
      for (const number of page ? this.harvest.add(page) : []) listed.add(number);
      url = page && listed.size > known ? nextPage(page, url, form.charset) : undefined;
    }
    const added = this.harvest.records.slice(before);
    // Labels that every record repeats are no use as queries, and the table leaves them out.
    if (added.length > 1) addTo(this.#words, reader.read(tabulate(added).rows.flat().join(' ')));
    this.#recorder.step?.({
      line: 'submit',
      say: listed.size > 0 ? 'submit' : 'nothing',
      values: {
        query: [...filled].map(([input, option]) => `${input.label} = ${option.label}`).join(', '),
        listed: listed.size,
        added: added.length,
        pages,
      },
      change: {
        filled: inputs.map((input) => filled.get(input)?.label ?? null),
        added: added.map((record) =>
          (record.flatMap((element) => textsIn(element).toArray())[0] ?? '').slice(0, LABEL_CHARACTERS),
        ),
        listed: [...listed],
      },
    });
    return [...listed];
  }
}

function nextPage(page: Element, url: URL, charset: string): URL | undefined {
  const link = descendants(page).find(
    (element) => element.tag === 'a' && (element.attributes.get('rel') === 'next' || NEXT_PAGE.test(textOf(element))),
  );
  const next = link && resolveLink(link.attributes.get('href') ?? '', baseOf(page, url.href, charset), charset);
  return next?.origin === url.origin ? next : undefined;
}

/** Fills a form in many ways, and gathers the records that come back. */
export async function surface(
  plan: SurfacePlan,
  recorder: Recorder<SurfaceChange> = NO_RECORDER,
): Promise<{ records: Element[][]; requests: number }> {
  const surfacer = new Surfacer(plan, recorder);
  await surfacer.run();
  return { records: surfacer.harvest.records, requests: surfacer.requests };
}
