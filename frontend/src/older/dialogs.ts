import dialogPolyfill from "dialog-polyfill";
import "./dialogs.css";

// The polyfill wants each dialog registered, which gives it a `showModal` of its own.
Object.defineProperty(HTMLElement.prototype, "showModal", {
  writable: true,
  value(this: HTMLDialogElement) {
    this.classList.add("dialog-by-script");
    dialogPolyfill.forceRegisterDialog(this);
    this.showModal();
  },
});
