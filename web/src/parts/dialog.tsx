import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusMainButton } from '../board/keyboard';
import type { Sentence } from '../engine/protocol';
import { say, t } from '../messages';
import { catchBack } from '../state/back';
import { causeOf } from '../state/notices';
import { IconButton } from './icons';
import { WorkBar } from './work';

/** Closes the dialog once `work` succeeds, or shows in the dialog why it failed. */
export type CloseAfter = (work: Promise<unknown>) => void;

interface DialogProps {
  title: string;
  /** What the main button says and does. */
  action?: { label: string; run: () => Promise<unknown> };
  /** Whether the first field takes the focus, in a dialog that is opened only to be filled in. */
  focusesField?: boolean;
  /** The one that is given when the dialog opens is kept. */
  onClose: () => void;
  children: ComponentChildren | ((closeAfter: CloseAfter) => ComponentChildren);
}

export function Dialog({ title, action, focusesField, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const problem = useSignal<Sentence | null>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (focusesField) dialog.current?.querySelector<HTMLElement>('input, select')?.focus();
    catchBack();
    // The `close` event comes too late: a press of the dialog's button just before it would be lost.
    if (dialog.current) new MutationObserver(onClose).observe(dialog.current, { attributeFilter: ['open'] });
  }, []);

  const closeAfter: CloseAfter = (work) => {
    problem.value = null;
    const done = (): void => {
      close();
      focusMainButton();
    };
    work.then(done, (error: unknown) => (problem.value = causeOf(error)));
  };
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title">
      <form
        noValidate
        onInput={() => (problem.value = null)}
        onSubmit={(event) => {
          event.preventDefault();
          if (action) closeAfter(action.run());
        }}
      >
        <div class="dialog-head">
          <h2 id="dialog-title">{title}</h2>
          <IconButton icon="close" label={t('web.close')} onClick={close} />
        </div>
        <div class="dialog-body">
          {typeof children === 'function'
            ? (children as (closeAfter: CloseAfter) => ComponentChildren)(closeAfter)
            : children}
        </div>
        <div class="dialog-foot">
          <div role="alert">{problem.value && <p class="note problem">{say(problem.value)}</p>}</div>
          {action && <button class="primary">{action.label}</button>}
        </div>
      </form>
      <WorkBar />
    </dialog>
  );
}

interface DialogButtonProps {
  label: string;
  dialog: (onClose: () => void) => JSX.Element;
}

export function DialogButton({ label, dialog }: DialogButtonProps): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {label}
      </button>
      {isOpen.value && dialog(() => (isOpen.value = false))}
    </>
  );
}

/** A button that asks for confirmation first, for an action that cannot be undone. */
export function ConfirmButton(props: { label: string; question: string; run: () => Promise<unknown> }): JSX.Element {
  const { label, question, run } = props;
  return (
    <DialogButton
      label={label}
      dialog={(onClose) => (
        <Dialog title={label} action={{ label, run }} onClose={onClose}>
          <p>{question}</p>
        </Dialog>
      )}
    />
  );
}
