import { auditAlgorithm } from '../../../shared/labs/seo/walk.ts';
import { audit } from '../../algorithms/seo/audit.ts';
import { fixSite } from '../../algorithms/seo/fix.ts';
import { implement } from '../runs/runner.ts';
import { surveyOf } from './surveys.ts';
import { tools } from './tools.ts';
import { loadCopy, saveVersion } from './versions.ts';

export const runners = [
  implement(auditAlgorithm, async ({ copy: given, settings }, { fixed }, context) => {
    const { notebook } = context;
    const mended = fixed && (await fixSite(await loadCopy(notebook, given), settings, tools));
    const copy = mended ? { version: saveVersion(notebook, mended.site), drafts: [] } : given;
    const survey = await surveyOf({ copy, settings }, context, context.progress);
    const { home, files } = survey.site;
    const { scores, findings } = audit(survey, context.show({ copy, home }));
    const all = [...findings.values()].flat();
    return {
      scores,
      problems: all.length,
      fixable: all.filter(({ mend }) => mend).length,
      bytes: files.get(home)!.bytes.length,
    };
  }),
];
