import type { Lab } from '../lab.ts';
import { documentsFamily, linksFamily, ownJobFamily } from './families.tsx';
import { GLOSSARY, LESSON } from './lesson.ts';

export default {
  id: 'mapreduce',
  families: [documentsFamily, linksFamily, ownJobFamily],
  lesson: LESSON,
  glossary: GLOSSARY,
} satisfies Lab;
