from openpyxl import Workbook
from openpyxl.styles import Font

book = Workbook()
for row in [("Region", "Sales"), ("North", 1200), ("South", 950), ("West", 2100), ("Total", "=SUM(B2:B4)")]:
    book.active.append(row)
book.active["B5"].font = Font(bold=True)
book.save("sales.xlsx")
