import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { MAX_NESTING } from '../map/limits';
import { printable } from '../map/problem';
import { Refusal } from './job';

export type { XmlElement };

export const TOO_DEEP = `Nesting is over the limit of ${MAX_NESTING} deep. Use fewer groups.`;

export function parseElement(source: string): XmlElement {
  const xml = source.trimStart();
  try {
    return parseXml(xml).root as XmlElement;
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal(TOO_DEEP);
    if (!(error instanceof XmlError)) throw error;
    const fault = printable(error.message.split(' (line ')[0].slice(0, 100));
    const offset = source.length - xml.length + error.pos;
    throw new Refusal(`This XML is damaged: ${fault}. Save it from its editor again.`, offset);
  }
}

export function childrenOf(element: XmlElement, ...names: string[]): XmlElement[] {
  return element.children
    .filter((child) => child instanceof XmlElement)
    .filter((child) => names.length === 0 || names.includes(child.name));
}
