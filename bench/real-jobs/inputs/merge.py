from pypdf import PdfReader, PdfWriter

for name, pages in [("a.pdf", 2), ("b.pdf", 3)]:
    part = PdfWriter()
    for _ in range(pages):
        part.add_blank_page(595, 842)
    part.write(name)

writer = PdfWriter()
for name in ["a.pdf", "b.pdf"]:
    for page in PdfReader(name).pages:
        writer.add_page(page)
with open("merged.pdf", "wb") as output:
    writer.write(output)
