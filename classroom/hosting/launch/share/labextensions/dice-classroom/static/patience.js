// ipywidgets waits two seconds for a widget, then gives up without a last look. A slow computer can
// be busy making the widgets for all that time, and would show an error in place of a screen.
(window._JUPYTERLAB ??= {})["dice-classroom"] = {
  init() {},
  get: async () => () => ({
    id: "dice-classroom:patience",
    autoStart: true,
    activate(app) {
      app.widgetManagerPromise.promise.then((manager) => {
        const find = manager.get_model.bind(manager);
        manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
      });
    },
  }),
};
