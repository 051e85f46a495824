"""The table that a run prints."""

from statistics import median, quantiles


class Report:
    def __init__(self):
        self.missed = 0
        print("| Measure | Result | Target | Met |\n|---|---|---|---|", flush=True)

    def row(self, measure, result, target="", met=None):
        self.missed += met is False
        verdict = {True: "yes", False: "**no**", None: ""}[met]
        print(f"| {measure} | {result} | {target} | {verdict} |", flush=True)

    def ratio(self, measure, result, ratio, most, of):
        self.row(measure, f"{result}: {ratio:.2f} ×", f"at most {most} × {of}", ratio <= most)


def spread(seconds):
    return f"{1000 * median(seconds):.2f} ms (p95 {1000 * quantiles(seconds, n=20)[-1]:.1f})"


def ms(seconds):
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f} ms"
