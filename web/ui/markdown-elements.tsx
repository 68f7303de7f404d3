import type { Definition, List, Nodes, Parents } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { type ComponentType, createElement, Fragment, type ReactNode } from 'react';

/** Addresses are passed on as they were written, so these two must judge them. */
export interface AddressComponents {
  Link: ComponentType<{ href: string; children: ReactNode }>;
  Picture: ComponentType<{ src: string; alt: string }>;
}

/** The first definition of a label is the one that counts. */
function definitionsIn(
  node: Nodes,
  found = new Map<string, Definition>(),
): Map<string, Definition> {
  if (node.type === 'definition' && !found.has(node.identifier)) found.set(node.identifier, node);
  if ('children' in node) for (const child of node.children) definitionsIn(child, found);
  return found;
}

/** CommonMark as React elements. Raw HTML becomes text, and no HTML is ever parsed. */
export function markdownElements(text: string, { Link, Picture }: AddressComponents): ReactNode {
  const tree = fromMarkdown(text);
  const definitions = definitionsIn(tree);
  const addressOf = (node: { url: string } | { identifier: string }): string =>
    ('url' in node ? node : definitions.get(node.identifier))?.url ?? '';

  const inside = ({ children }: Parents, isTight = false): ReactNode =>
    children.map((child, index) => (
      <Fragment key={index}>
        {isTight && child.type === 'paragraph' ? inside(child) : elementOf(child)}
      </Fragment>
    ));

  function listOf({ ordered, start, spread, children }: List): ReactNode {
    const isTight = !spread && !children.some((item) => item.spread);
    const items = children.map((item, index) => <li key={index}>{inside(item, isTight)}</li>);
    return ordered ? <ol start={start ?? undefined}>{items}</ol> : <ul>{items}</ul>;
  }

  function elementOf(node: Nodes): ReactNode {
    switch (node.type) {
      case 'text':
      case 'html':
        return node.value;
      case 'paragraph':
        return <p>{inside(node)}</p>;
      case 'heading':
        // The page and its sections own the first two levels.
        return createElement(`h${Math.max(node.depth, 3)}`, null, inside(node));
      case 'blockquote':
        return <blockquote>{inside(node)}</blockquote>;
      case 'list':
        return listOf(node);
      case 'emphasis':
        return <em>{inside(node)}</em>;
      case 'strong':
        return <strong>{inside(node)}</strong>;
      case 'inlineCode':
        return <code>{node.value}</code>;
      case 'code':
        return (
          <pre>
            <code>{node.value}</code>
          </pre>
        );
      case 'break':
        return <br />;
      case 'thematicBreak':
        return <hr />;
      case 'link':
      case 'linkReference':
        return <Link href={addressOf(node)}>{inside(node)}</Link>;
      case 'image':
      case 'imageReference':
        return <Picture src={addressOf(node)} alt={node.alt ?? ''} />;
      default:
        return null;
    }
  }

  return inside(tree);
}
