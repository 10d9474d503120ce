import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { t } from '../messages';

function printedOn(node: Node): string {
  if (node instanceof Text) return node.data;
  const shown = node instanceof Element && getComputedStyle(node).display !== 'none';
  return shown ? [...node.childNodes].map(printedOn).join('') : '';
}

/**
 * Adds the words printed on a control to its name, so that someone who steers by voice can say
 * what they see. It goes after `target`, which gives the name.
 */
export function spoken(options: () => { label: string }): Attachment {
  return (control) => {
    const { label } = options();
    void tick().then(() => {
      if (!control.matches('button, [role="button"]')) return;
      const printed = printedOn(control).replace(/\s+/g, ' ').trim();
      control.ariaLabel = printed ? t('name-and-print', { name: label, printed }) : label;
    });
  };
}
