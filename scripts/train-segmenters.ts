// Trains the models in content/models: npm run script -- scripts/train-segmenters.ts CORPUS
// CORPUS has one sentence a line, its words separated by blanks.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { characterHabits } from '../electron/algorithms/segment/character-habits.ts';
import { pack } from '../electron/algorithms/segment/packed.ts';
import { countCharacters, readCorpus, trainHiddenMarkovModel, trainPerceptron } from '../electron/algorithms/segment/training.ts';
import { writeWhole } from '../electron/engine/files.ts';
import { builtInDictionary } from '../electron/engine/segment/built-in.ts';
import { modelPath, type Models } from '../electron/engine/segment/models.ts';
import { seededRandom } from '../shared/random.ts';
import { builtInEntries } from './data/dictionary.ts';

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: npm run script -- scripts/train-segmenters.ts CORPUS');
  process.exit(2);
}

const corpus = readCorpus(readFileSync(file, 'utf8'));
const models: Models = {
  counts: countCharacters(corpus),
  hmm: trainHiddenMarkovModel(corpus),
  perceptron: trainPerceptron(corpus, builtInDictionary(), characterHabits(builtInEntries()), seededRandom(1)),
};
for (const [name, model] of Object.entries(models)) {
  const bytes = gzipSync(pack(model), { level: 9 });
  await writeWhole(modelPath(name as keyof Models), bytes);
  console.log(`${name}: ${bytes.length} bytes`);
}
