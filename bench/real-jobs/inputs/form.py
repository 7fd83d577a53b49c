from reportlab.lib.colors import white
from reportlab.pdfgen.canvas import Canvas

page = Canvas("form.pdf", pagesize=(400, 200))
page.drawString(30, 150, "Name of the applicant")
page.acroForm.textfield(name="name", x=30, y=100, width=300, height=32, fontSize=16, borderWidth=0, fillColor=white)
page.showPage()
page.save()
