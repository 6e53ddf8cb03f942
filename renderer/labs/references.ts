// Sources that several labs cite. The report lists a source once only if every lab words it alike.
export const CHO =
  'CHO J, GARCIA-MOLINA H, PAGE L. Efficient crawling through URL ordering[J]. Computer Networks and ISDN Systems, 1998, 30(1-7): 161-172.';
export const IIR = 'MANNING C D, RAGHAVAN P, SCHÜTZE H. Introduction to information retrieval[M]. 2008.';
export const MMDS = 'LESKOVEC J, RAJARAMAN A, ULLMAN J D. Mining of massive datasets[M].';
export const ROBOTS = 'KOSTER M, ILLYES G, ZELLER H, et al. Robots Exclusion Protocol: RFC 9309[S]. IETF, 2022.';
export const ZHANG = '张晓龙. 网络蜘蛛垂直搜索算法的改进与实现[D]. 哈尔滨工程大学, 2008.';
