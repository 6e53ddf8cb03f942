import type { Localised } from '../../words.ts';

export const mapReduceProblems = {
  noRecords: (): Localised => ({
    zh: '没有可以处理的内容。请输入几行文字，或者换一个来源。',
    en: 'There is nothing to work on. Type a few lines, or choose another source.',
  }),
  badMaster: (master: string): Localised => ({
    zh: `“${master}”不是 Spark 集群的地址。应写成 spark://主机:端口、local[2] 或 yarn。`,
    en: `“${master}” is not a Spark master. Write spark://HOST:PORT, local[2] or yarn.`,
  }),
  noSpark: (): Localised => ({
    zh: '找不到 spark-submit。请安装 Spark（例如 pyspark），并把它加入 PATH 或设置 SPARK_HOME；不加 --spark 则在本机运行。',
    en: 'Cannot find spark-submit. Install Spark (pyspark will do) and put it on PATH or set SPARK_HOME, or leave out --spark to run here.',
  }),
};
