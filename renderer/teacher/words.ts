import { defineWords } from '../../shared/words.ts';

export const teacherWords = defineWords({
  zh: {
    open: '打开作业文件夹…',
    reading: '正在读取报告',
    exportCsv: '导出 CSV',
    csvName: '实验三_提交情况.csv',
    present: '演示模式',
    emptyTitle: '一张表看完全班的报告',
    emptyHint: '选择存放 .docx 报告或 .spiderlab 实验本的文件夹。这里只读取文件，不作任何改动。',
    header: ['学号', '姓名', '班级', '还缺什么', '文字相近的同学', '文件'],
    complete: '齐全',
    unreadable: '读不了：',
    tally: (all: number, complete: number, unreadable: number) =>
      `共 ${all} 份，齐全 ${complete} 份，读不了 ${unreadable} 份`,
    caution: '文字相近只是线索，不是结论：两人也可能引用了同一份资料。表格自带的文字不计入。',
    separator: '；',
  },
  en: {
    open: 'Open a folder of reports…',
    reading: 'Reading the reports',
    exportCsv: 'Export CSV',
    csvName: 'Lab3_submissions.csv',
    present: 'Presentation mode',
    emptyTitle: 'The whole class in one table',
    emptyHint: 'Choose the folder of .docx reports or .spiderlab notebooks. The files are only read, never changed.',
    header: ['Student ID', 'Name', 'Class', 'Missing', 'Close in wording to', 'File'],
    complete: 'Complete',
    unreadable: 'Unreadable: ',
    tally: (all, complete, unreadable) => `${all} in all, ${complete} complete, ${unreadable} unreadable`,
    caution:
      'Close wording is a hint, not a verdict: both may quote one source. Text that the form supplies does not count.',
    separator: '; ',
  },
});
