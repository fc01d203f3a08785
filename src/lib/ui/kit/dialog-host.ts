/** Opens a dialog in place of `showModal`. Returns a function to call once it is gone. */
export type ShowDialog = (dialog: HTMLDialogElement) => () => void;

/** The context key of a `ShowDialog`, where dialogs may lock only a part of the page. */
export const SHOW_DIALOG = Symbol();
