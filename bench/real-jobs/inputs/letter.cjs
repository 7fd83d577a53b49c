const { writeFileSync } = require('node:fs');
const { Document, HeadingLevel, Packer, Paragraph } = require('docx');

const children = [
  new Paragraph({ text: 'Your order', heading: HeadingLevel.HEADING_1 }),
  new Paragraph('The café table ships on Monday.'),
];
void Packer.toBuffer(new Document({ sections: [{ children }] })).then((bytes) => writeFileSync('letter.docx', bytes));
