import { resolveLink } from '../../crawl/links.ts';
import { Territory } from '../../crawl/scope.ts';
import { descendants, textOf, type Element } from './tree.ts';

const FORBIDDEN_TYPES = new Set(['password', 'file', 'email']);
const UNSENT_TYPES = new Set(['reset', 'button', 'image']);

export interface Option {
  value: string;
  label: string;
}

export interface Input {
  name: string;
  label: string;
  kind: 'choice' | 'text' | 'fixed';
  /** What it sends when left alone. An unticked box sends nothing. */
  initial: string | undefined;
  /** The other values that it offers. */
  options: Option[];
}

export interface Form {
  action: URL;
  charset: string;
  inputs: Input[];
}

function readSelect(select: Element): Pick<Input, 'initial' | 'options'> {
  const elements = [...descendants(select)].filter(
    ({ tag, attributes }) => tag === 'option' && !attributes.has('disabled'),
  );
  const options = elements.map((option) => ({
    value: option.attributes.get('value') ?? textOf(option),
    label: textOf(option),
  }));
  const initial = options.at(
    Math.max(
      0,
      elements.findLastIndex(({ attributes }) => attributes.has('selected')),
    ),
  )?.value;
  return { initial, options: options.filter(({ value }) => value !== initial) };
}

function labelsOf(form: Element): (control: Element) => string | undefined {
  const labels = new Map<Element | string | undefined, string | undefined>();
  for (const label of descendants(form).filter(({ tag }) => tag === 'label')) {
    const text = label.children.find((child) => typeof child === 'string') ?? textOf(label);
    for (const key of [label.attributes.get('for') ?? label, ...label.children]) labels.set(key, text);
  }
  return (control) => labels.get(control) ?? labels.get(control.attributes.get('id'));
}

/** Nothing if the form asks for what a search never does. */
function readInputs(form: Element): Input[] | undefined {
  const inputs = new Map<string, Input>();
  const labelOf = labelsOf(form);
  let hasButton = false;
  for (const control of descendants(form)) {
    const { tag, attributes } = control;
    const type = attributes.get('type')?.toLowerCase() ?? (tag === 'button' ? 'submit' : 'text');
    if (tag === 'textarea' || (tag === 'input' && FORBIDDEN_TYPES.has(type))) return undefined;
    const name = attributes.get('name');
    if (!name || !['input', 'select', 'button'].includes(tag) || attributes.has('disabled') || UNSENT_TYPES.has(type))
      continue;
    // Pressing Enter sends the first button, and no other.
    if (type === 'submit' && hasButton) continue;
    hasButton ||= type === 'submit';
    const label = labelOf(control) ?? attributes.get('placeholder') ?? name;
    const value = attributes.get('value');
    if (tag === 'select') inputs.set(name, { name, label, kind: 'choice', ...readSelect(control) });
    else if (type === 'radio' || type === 'checkbox') {
      const input = inputs.get(name) ?? { name, label: name, kind: 'choice', initial: undefined, options: [] };
      if (attributes.has('checked')) input.initial = value ?? 'on';
      else input.options.push({ value: value ?? 'on', label: labelOf(control) ?? value ?? 'on' });
      inputs.set(name, input);
    } else
      inputs.set(name, {
        name,
        label,
        kind: type === 'text' || type === 'search' ? 'text' : 'fixed',
        initial: value ?? '',
        options: [],
      });
  }
  return [...inputs.values()];
}

export function isVariable({ kind, options }: Input): boolean {
  return kind === 'text' || options.length > 0;
}

/** What the page's relative links start from. */
export function baseOf(root: Element, url: string, charset: string): string {
  const href = descendants(root)
    .find(({ tag, attributes }) => tag === 'base' && attributes.has('href'))
    ?.attributes.get('href');
  return resolveLink(href ?? '', url, charset)?.href ?? url;
}

/** The page's richest search form: one that is sent by GET, to the page's own site. */
export function findForm(root: Element, url: string, charset: string): Form | undefined {
  const site = new Territory('site');
  site.include(new URL(url));
  const base = baseOf(root, url, charset);
  const forms = [...descendants(root)].flatMap((form): Form[] => {
    if (form.tag !== 'form' || (form.attributes.get('method')?.trim() || 'get').toLowerCase() !== 'get') return [];
    const action = resolveLink(form.attributes.get('action') || url, base, charset);
    const inputs = readInputs(form);
    const sentIn = form.attributes.get('accept-charset')?.split(/[\s,]/)[0] || charset;
    return action && site.contains(action) && inputs?.some(isVariable) ? [{ action, inputs, charset: sentIn }] : [];
  });
  const richness = ({ inputs }: Form): number => inputs.filter(isVariable).length;
  return forms.sort((a, b) => richness(b) - richness(a))[0];
}

/** The URL that a browser would ask for. Text is sent in the page's charset. */
export function submissionUrl({ action, inputs, charset }: Form, filled: ReadonlyMap<Input, Option>): URL {
  const escape = (text: string): string => text.replace(/\p{ASCII}+/gu, encodeURIComponent);
  const pairs = inputs.flatMap((input) => {
    const value = filled.get(input)?.value ?? input.initial;
    return value === undefined ? [] : `${escape(input.name)}=${escape(value)}`;
  });
  return resolveLink(`?${pairs.join('&')}`, action.href, charset) ?? action;
}
