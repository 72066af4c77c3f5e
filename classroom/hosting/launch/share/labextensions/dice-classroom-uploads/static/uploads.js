// A view of ipywidgets' upload button that checks the size of files before it reads them.
// It is an extension of its own because both JupyterLab and the projector load it.
(() => {
  const name = "dice-classroom-uploads";
  const INPUTS = new URL("../../dice-classroom/static/inputs.js", document.currentScript.src);

  // The page lends its modules in `init`. It also has those of ipywidgets 7, so take the newest.
  let shared;
  async function borrow(module) {
    const versions = Object.keys(shared[module]).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    return (await shared[module][versions[0]].get())();
  }

  async function exports() {
    const [{ FileUploadView }, { refuseIfTooLarge }] = await Promise.all([borrow("@jupyter-widgets/controls"), import(INPUTS)]);
    class LimitedUploadView extends FileUploadView {
      render() {
        super.render();
        // It captures, so that it runs before the listener that reads and sends the files.
        this.fileInput.addEventListener("change", (event) => refuseIfTooLarge(event, this.el), true);
      }
    }
    return { LimitedUploadView };
  }

  (window._JUPYTERLAB ??= {})[name] = {
    init: (modules) => void (shared = modules),
    async get() {
      const { IJupyterWidgetRegistry } = await borrow("@jupyter-widgets/base");
      return () => ({
        id: `${name}:view`,
        autoStart: true,
        requires: [IJupyterWidgetRegistry],
        activate: (app, registry) => registry.registerWidget({ name, version: "1.0.0", exports }),
      });
    },
  };
})();
