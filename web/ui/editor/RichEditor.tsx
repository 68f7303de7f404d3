import { Box } from '@mui/material';
import type { Command, EditorState } from 'prosemirror-state';
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import { isSafeAddress } from '#common/markdown/addresses.ts';
import { keepUpload, keptUploads } from '../form/kept-uploads.ts';
import { useUploads } from '../form/useUploads.tsx';
import {
  completedAddress,
  describePicture,
  insertMention,
  linkAt,
  selectedPicture,
  setLink,
  textBeforeCaret,
} from './commands.ts';
import { type KeyHandler, Mentions } from './Mentions.tsx';
import { Prompt } from './Prompt.tsx';
import type { WritingProps } from './props.ts';
import { nodes, textIn } from './schema.ts';
import { EDITOR_STYLE, frameStyle } from './style.ts';
import { Toolbar } from './Toolbar.tsx';
import { type Editor, type EditorEvents, openEditor } from './view.ts';

/** Shows a text as its readers will see it, and keeps it as Markdown. */
export function RichEditor(props: WritingProps): ReactNode {
  const { name, labelId, helperId, required, error, value, inputRef, privateImages, mentions } =
    props;
  const { t } = useTranslation();
  const place = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const mentionKeys = useRef<KeyHandler>(null);
  const [state, setState] = useState<EditorState>();
  const [asked, setAsked] = useState<'link' | 'description'>();
  const [listId, [activeId, setActiveId]] = [useId(), useState<string>()];
  const uploads = useUploads(privateImages ? 'PrivateImage' : 'Image', props.label);

  function apply(command: Command): void {
    const view = editor.current?.view;
    if (view) command(view.state, view.dispatch, view);
  }

  function closePrompt(returnsFocus: boolean): void {
    setAsked(undefined);
    if (returnsFocus) editor.current?.view.focus();
  }

  function run(command?: Command): void {
    if (command) apply(command);
    closePrompt(true);
  }

  const addPictures = (files: File[]): void =>
    uploads.send(files, (image, file) => {
      if (privateImages) keepUpload(image);
      const picture = nodes.img.create({
        address: `file:${image.fileId}`,
        text: file.name.replace(/\.\w+$/, ''),
      });
      const view = editor.current?.view;
      // After the selection, which may have moved on to other words during the upload.
      view?.dispatch(view.state.tr.insert(view.state.selection.to, picture));
    });

  const events = useEffectEvent((): EditorEvents => ({
    onState: setState,
    onText: props.onChange,
    onPictures: addPictures,
    onAskForLink: () => setAsked('link'),
    onKey(event) {
      const isTaken = mentionKeys.current?.(event.key) ?? false;
      // Escape closes the list, and not the dialog around it.
      if (isTaken) event.stopPropagation();
      return isTaken;
    },
    pictures: () => [...(privateImages ?? []), ...keptUploads()],
  }));
  const open = useEffectEvent((element: HTMLElement) => openEditor(element, value, () => events()));
  useLayoutEffect(() => {
    if (place.current) editor.current = open(place.current);
    return () => {
      editor.current?.view.destroy();
      editor.current = null;
    };
  }, []);
  useLayoutEffect(() => editor.current?.show(value), [value]);
  useEffect(() => inputRef({ focus: () => editor.current?.view.focus() }), [inputRef]);

  const checkAddress = (typed: string): string | undefined =>
    typed && !isSafeAddress(completedAddress(typed)) ? t('editor.badAddress') : undefined;
  return (
    <>
      <Box
        sx={[
          frameStyle(error),
          { '& > .ProseMirror': { ...EDITOR_STYLE, minHeight: `${props.rows * 1.6 + 1.75}rem` } },
        ]}
      >
        {state && (
          <Toolbar
            state={state}
            run={run}
            onLink={() => setAsked('link')}
            onPictures={addPictures}
            onDescribe={() => setAsked('description')}
          />
        )}
        {state && asked === 'link' && (
          <Prompt
            label={t('editor.address')}
            initial={linkAt(state).address}
            check={checkAddress}
            onApply={(address) => apply(setLink(address))}
            onClose={closePrompt}
          />
        )}
        {state && asked === 'description' && selectedPicture(state) && (
          <Prompt
            label={t('editor.description')}
            initial={textIn(selectedPicture(state)?.attrs ?? {}, 'text')}
            onApply={(text) => apply(describePicture(text))}
            onClose={closePrompt}
          />
        )}
        <div
          ref={place}
          role="textbox"
          tabIndex={0}
          data-name={name}
          aria-multiline
          aria-labelledby={labelId}
          aria-describedby={helperId}
          aria-required={required}
          aria-invalid={error}
          aria-autocomplete={mentions && 'list'}
          aria-controls={activeId && listId}
          aria-activedescendant={activeId}
        />
      </Box>
      {state && mentions && (
        <Mentions
          ref={mentionKeys}
          id={listId}
          source={mentions}
          beforeCaret={textBeforeCaret(state)}
          onActive={setActiveId}
          onPick={(mention, replacing) => run(insertMention(mention, replacing))}
        />
      )}
      {uploads.status}
    </>
  );
}
