import { dropCursor } from 'prosemirror-dropcursor';
import { gapCursor } from 'prosemirror-gapcursor';
import { history } from 'prosemirror-history';
import type { Node } from 'prosemirror-model';
import { EditorState, Selection, TextSelection } from 'prosemirror-state';
import { tableEditing } from 'prosemirror-tables';
import { EditorView, type NodeView } from 'prosemirror-view';
import { idInAddress } from '#common/markdown/addresses.ts';
import 'prosemirror-view/style/prosemirror.css';
import 'prosemirror-gapcursor/style/gapcursor.css';
import { pictureAddress, type Pictures } from '../TextNodes.tsx';
import { bareLinking } from './bare-links.ts';
import { documentOf } from './from-markdown.ts';
import { keyPlugins } from './keys.ts';
import { cleanPastedHtml } from './pasted-html.ts';
import { literalSlice } from './pasted-text.ts';
import { nodes, textIn } from './schema.ts';
import { markdownOf } from './to-markdown.ts';

export interface EditorEvents {
  onState: (state: EditorState) => void;
  onText: (markdown: string) => void;
  onPictures: (files: File[]) => void;
  onAskForLink: () => void;
  /** True when it has taken the key. */
  onKey: (event: KeyboardEvent) => boolean;
  pictures: () => Pictures;
}

export interface Editor {
  view: EditorView;
  /** Shows a text that was set from outside, such as a restored draft. */
  show: (markdown: string) => void;
}

/** As for readers, a remote picture is a link, since loading it would tell its host who is here. */
function pictureView({ attrs }: Node, pictures: Pictures): NodeView {
  const [address, alt] = [textIn(attrs, 'address'), textIn(attrs, 'text')];
  const fileId = idInAddress(address, 'File');
  if (!fileId)
    return { dom: Object.assign(document.createElement('u'), { textContent: alt || address }) };
  return { dom: Object.assign(new window.Image(), { src: pictureAddress(fileId, pictures), alt }) };
}

export function openEditor(
  place: HTMLElement,
  markdown: string,
  events: () => EditorEvents,
): Editor {
  const plugins = [
    ...keyPlugins(() => events().onAskForLink()),
    bareLinking,
    history(),
    gapCursor(),
    dropCursor(),
    tableEditing(),
  ];
  let given = { markdown, doc: documentOf(markdown) };
  let current = markdown;
  const firstState = (): EditorState =>
    EditorState.create({ doc: given.doc, selection: Selection.atEnd(given.doc), plugins });

  function takePictures(transfer: DataTransfer | null): boolean {
    const files = [...(transfer?.files ?? [])];
    if (files.length > 0) events().onPictures(files);
    return files.length > 0;
  }

  const view: EditorView = new EditorView(
    { mount: place },
    {
      state: firstState(),
      nodeViews: { img: (node) => pictureView(node, events().pictures()) },
      transformPastedHTML: cleanPastedHtml,
      clipboardTextParser: (text, $at) => literalSlice(text, $at.marks()),
      handleKeyDown: (_, event) => events().onKey(event),
      // Word processors put a picture of copied text beside the text itself.
      handlePaste: (_, { clipboardData }) =>
        !clipboardData?.types.includes('text/plain') && takePictures(clipboardData),
      handleDrop(_, { dataTransfer, clientX: left, clientY: top }, _slice, isMoved) {
        if (isMoved || !dataTransfer?.files.length) return false;
        const { tr, doc } = view.state;
        const at = view.posAtCoords({ left, top })?.pos ?? tr.selection.to;
        view.dispatch(tr.setSelection(TextSelection.near(doc.resolve(at))));
        return takePictures(dataTransfer);
      },
      dispatchTransaction(transaction) {
        const { doc: before } = view.state;
        view.updateState(view.state.apply(transaction));
        events().onState(view.state);
        const { doc } = view.state;
        if (doc === before) return;
        // A text that is as it came keeps its very characters, so that saving it changes nothing.
        current = doc.eq(given.doc) ? given.markdown : markdownOf(doc);
        events().onText(current);
      },
    },
  );
  events().onState(view.state);

  return {
    view,
    show(next) {
      if (next === current) return;
      given = { markdown: (current = next), doc: documentOf(next) };
      const { doc } = given;
      // A quotation that was put in is answered below it.
      if (doc.lastChild?.type === nodes.blockquote)
        given.doc = doc.copy(doc.content.addToEnd(nodes.paragraph.create()));
      view.updateState(firstState());
      events().onState(view.state);
    },
  };
}
