import { MMDS, ZHANG } from '../references.ts';

export const REFERENCES = {
  gao: '高凯, 王永成, 肖君. 网页去重策略[J]. 上海交通大学学报, 2006(5).',
  zhang: ZHANG,
  md5: 'RIVEST R. The MD5 message-digest algorithm: RFC 1321[S]. 1992.',
  bloom:
    'BLOOM B H. Space/time trade-offs in hash coding with allowable errors[J]. Communications of the ACM, 1970, 13(7): 422-426.',
  broder:
    'BRODER A Z. On the resemblance and containment of documents[C]//Compression and Complexity of Sequences. 1997.',
  mmds: MMDS,
  charikar: 'CHARIKAR M S. Similarity estimation techniques from rounding algorithms[C]//STOC. 2002.',
  manku: 'MANKU G S, JAIN A, DAS SARMA A. Detecting near-duplicates for web crawling[C]//WWW. 2007.',
};
