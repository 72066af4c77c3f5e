// What belongs to this tab. It runs before the lesson has loaded, as a reload may come that soon.
(() => {
  const { kernelId } = JSON.parse(document.querySelector("#jupyter-config-data").textContent);

  // A reload asks for the same window, and so gets what was on show. The token is left out.
  const asked = new URLSearchParams(location.search);
  const kept = new URLSearchParams({ window: asked.get("window") || kernelId });
  for (const name of ["class", "live"]) if (asked.has(name)) kept.set(name, asked.get(name));
  history.replaceState(null, "", `${location.pathname}?${kept}${location.hash}`);

  addEventListener("pagehide", () => {
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] };
    fetch(`/api/kernels/${kernelId}`, { method: "DELETE", headers, keepalive: true });
  });

  document.querySelector(`nav a[href="${location.pathname}"]`)?.remove(); // Home, on the home page
  document.querySelector("nav a")?.addEventListener("click", ({ target }) => {
    const title = document.querySelector("[data-class]")?.dataset.class;
    if (title !== undefined) target.search = new URLSearchParams({ class: title });
  });

  // A cookie, as storage would be lost whenever the server took another port.
  const chosen = document.cookie.match(/\bdc-light=(\w+)/)?.[1];
  const page = document.body.dataset;
  page.jpThemeLight = chosen ?? !matchMedia("(prefers-color-scheme: dark)").matches;
  document.querySelector("#dc-theme").onclick = () => {
    page.jpThemeLight = page.jpThemeLight === "false";
    document.cookie = `dc-light=${page.jpThemeLight}; path=/; max-age=31536000; samesite=strict`;
  };
})();
