import { defaultTreeAdapter, Parser, Tokenizer, type DefaultTreeAdapterTypes as Tree, type Token } from 'parse5';
import { InputError } from '../../../shared/errors.ts';
import { SITE_LIMITS } from '../../../shared/labs/seo/model.ts';
import { seoProblems } from '../../../shared/labs/seo/problems.ts';

function checkAttributes({ attrs }: { attrs: Token.Attribute[] }, name: string): void {
  if (attrs.length > SITE_LIMITS.maxAttributes) throw new InputError(seoProblems.tooManyAttributes(name));
}

class BoundedTokenizer extends Tokenizer {
  pageName = '';

  protected override _leaveAttrName(): void {
    super._leaveAttrName();
    checkAttributes(this.currentToken as Token.TagToken, this.pageName);
  }
}

/**
 * parse5 builds the tree that a browser does, which a fix must keep. It searches its stack at each tag, and a tag's
 * attributes at each attribute, hence the limits.
 */
export function parseBounded(source: string, name: string): Tree.Document {
  let depth = 0;
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > SITE_LIMITS.maxNesting) throw new InputError(seoProblems.tooDeep(name));
    },
    onItemPop: (): void => void depth--,
    // A repeated <html> or <body> adds its attributes to the first.
    adoptAttributes(element, attributes): void {
      defaultTreeAdapter.adoptAttributes(element, attributes);
      checkAttributes(element, name);
    },
  };
  const options = { sourceCodeLocationInfo: true, scriptingEnabled: false, treeAdapter };
  const parser = new Parser(options);
  parser.tokenizer = Object.assign(new BoundedTokenizer(options, parser), { pageName: name });
  parser.tokenizer.write(source, true);
  return parser.document;
}
