// One update of the kept fields. The bridge's script stores it, and may not have started yet.
export default function ({ data }) {
  (window.wmdvizUpdates ??= []).push(data);
  window.dispatchEvent(new Event("wmdviz-update"));
}
