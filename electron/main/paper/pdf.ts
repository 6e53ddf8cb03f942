const MARGIN_INCHES = 25 / 25.4;

export function printPdf(contents: Electron.WebContents): Promise<Uint8Array> {
  return contents.printToPDF({
    pageSize: 'A4',
    margins: { top: MARGIN_INCHES, right: MARGIN_INCHES, bottom: MARGIN_INCHES, left: MARGIN_INCHES },
    printBackground: true,
    generateDocumentOutline: true,
    generateTaggedPDF: true,
    displayHeaderFooter: true,
    headerTemplate: '<span></span>',
    footerTemplate: '<div class="pageNumber" style="width: 100%; text-align: center; font-size: 9pt"></div>',
  });
}
