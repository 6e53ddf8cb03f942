import type { Lab } from '../lab.ts';
import { clustersFamily } from './clusters/family.tsx';
import './dedup.css';
import { glossary, lesson } from './lesson.ts';
import { pairFamily } from './pair/family.tsx';
import { urlsFamily } from './urls/family.tsx';

const lab: Lab = { id: 'dedup', families: [pairFamily, urlsFamily, clustersFamily], lesson, glossary };

export default lab;
