const FAMILIES =
  `serif,sans-serif,monospace,cursive,fantasy,system-ui,Arial,Helvetica,Helvetica Neue,Times New Roman,Times,
Courier New,Courier,Georgia,Verdana,Tahoma,Trebuchet MS,Segoe UI,Roboto,Inter,Open Sans,Lato,Ubuntu,Cantarell,Noto Sans,
Noto Serif,DejaVu Sans,Liberation Sans,Menlo,Monaco,Consolas,Calibri,Cambria`.split(/,\s*/);

const SAMPLES = ['Quick jigs vex 0123 @&%', 'Жук Ωμέγα', '漢字かな한글', 'عربي עברית', 'हिन्दी ไทย', '😀★→✓'];

/** The measures of some texts in the generic and the common families. They follow the machine's installed fonts. */
export function measureFonts(): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) throw new Error('The browser cannot measure text');
  const measures = FAMILIES.flatMap((family) =>
    ['normal', 'italic bold'].flatMap((face) => {
      context.font = `${face} 100px ${family}`;
      return SAMPLES.map((sample) => context.measureText(sample));
    }),
  );
  return measures.map((measure) => `${measure.width}/${measure.actualBoundingBoxAscent}`).join();
}
