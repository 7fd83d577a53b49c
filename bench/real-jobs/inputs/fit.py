import numpy as np

x = np.linspace(0, 10, 500)
y = 3 * x - 7 + np.random.default_rng(20).normal(size=x.size)
line = np.linalg.lstsq(np.vstack([x, np.ones_like(x)]).T, y, rcond=None)[0]
figures = [*line, *np.linalg.eigvalsh(np.cov(x, y)), *np.abs(np.fft.rfft(y))[:3], np.percentile(y, 90)]
with open("fit.txt", "w") as output:
    print(*(f"{figure:.9f}" for figure in figures), file=output)
