const Presentation = require('pptxgenjs');

const slides = new Presentation();
slides.addSlide().addText('Sales by region', { x: 1, y: 2, w: 8, h: 1, fontSize: 40 });
const sales = [{ name: 'Sales', labels: ['North', 'South', 'West'], values: [1200, 950, 2100] }];
slides.addSlide().addChart('bar', sales, { x: 1, y: 0.5, w: 8, h: 4.5 });
void slides.writeFile({ fileName: 'slides.pptx' });
