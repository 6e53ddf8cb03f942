export { IIR, MMDS } from '../references.ts';

export const BRIN_PAGE =
  'BRIN S, PAGE L. The anatomy of a large-scale hypertextual Web search engine[J]. Computer Networks and ISDN Systems, 1998, 30(1-7): 107-117.';
export const HAVELIWALA =
  'HAVELIWALA T H. Topic-sensitive PageRank[C]//Proceedings of the 11th International Conference on World Wide Web. 2002.';
export const KLEINBERG =
  'KLEINBERG J M. Authoritative sources in a hyperlinked environment[J]. Journal of the ACM, 1999, 46(5): 604-632.';
export const WU_ABERER =
  'WU J, ABERER K. Using SiteRank for decentralized computation of Web document ranking[C]//AH 2004, LNCS 3137. 2004.';
export const VIPS_REPORT =
  'CAI D, YU S, WEN J R, et al. VIPS: a vision-based page segmentation algorithm[R]. Microsoft Research, 2003.';
export const BLOCK_LEVEL =
  'CAI D, HE X, WEN J R, et al. Block-level link analysis[C]//Proceedings of the 27th Annual International ACM SIGIR Conference. 2004.';
