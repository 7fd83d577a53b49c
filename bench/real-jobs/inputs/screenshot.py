from playwright.sync_api import sync_playwright

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(headless=True)
    page = browser.new_page(viewport={"width": 480, "height": 240})
    page.goto("http://localhost:5173")
    page.wait_for_load_state("networkidle")
    page.click("button")
    page.screenshot(path="screenshot.png")
    print(page.inner_text("h1"))
    browser.close()
