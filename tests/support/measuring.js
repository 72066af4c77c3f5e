async plotType => {
  await Promise.all([document.fonts.ready, ...[...document.images].map(one => one.decode().catch(() => {}))]);
  document.getAnimations().forEach(one => one.effect.getTiming().iterations < Infinity && one.finish());
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const part = document.querySelector(".dc-part:not([hidden])"), page = document.documentElement;
  const shown = one => one.checkVisibility() && !one.closest("style, script, .dc-fraction i");
  const sizes = [], boxes = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const one = text.parentElement, size = parseFloat(getComputedStyle(one).fontSize);
    if (!text.data.trim() || !shown(one) || !size) continue;
    const drawn = one.getScreenCTM?.();
    sizes.push([size * (drawn ? Math.hypot(drawn.a, drawn.b) : 1), text.data]);
  }
  for (const one of [...part.querySelectorAll("input[type=text], select, textarea")].filter(shown))
    sizes.push([parseFloat(getComputedStyle(one).fontSize), one.tagName]);
  for (const plot of [...part.querySelectorAll(".dc-plot img")].filter(shown))
    sizes.push([plotType * Math.min(plot.width / plot.naturalWidth, plot.height / plot.naturalHeight), "plot"]);
  for (const one of part.querySelectorAll("p, li, h1, h3, table, svg, img, button, select, textarea"))
    if (shown(one)) boxes.push(one.getBoundingClientRect());
  const cut = [...part.querySelectorAll(".dc-html, .dc-card, .dc-column, .dc-scroll, button")].filter(
    one => shown(one) && getComputedStyle(one).overflowY !== "visible"
      && (one.scrollHeight > one.clientHeight + 3 || one.scrollWidth > one.clientWidth + 3));
  return {
    smallest: sizes.sort((a, b) => a[0] - b[0])[0],
    top: Math.min(...boxes.map(box => box.top)) / innerHeight,
    bottom: Math.max(...boxes.map(box => box.bottom)) / innerHeight,
    beyond: Math.max(page.scrollHeight - innerHeight, page.scrollWidth - innerWidth),
    cut: cut.map(one => one.textContent.slice(0, 40)),
    picture: [...part.querySelectorAll("svg, img, table, .dc-numbers, .dc-teams")].some(shown),
  };
}
