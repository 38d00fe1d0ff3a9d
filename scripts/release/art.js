// The art's sources reuse shapes with <use>. A browser builds a shadow tree for each one, on the main thread.

import { load } from 'cheerio';

/**
 * Returns `svg` with each `<use>` replaced by a copy of its target, which a browser parses in about half the time.
 * @param {string} svg
 */
export function inlineUseElements(svg) {
  const $ = load(svg, { xml: true });
  for (let use; (use = $('use').first()).length > 0;) {
    const { href, x = 0, y = 0, transform = '', ...inherited } = use.attr() ?? {};
    const copy = $(href).first().clone();
    copy.find('[id]').add(copy).removeAttr('id');
    const offset = x || y ? `translate(${x} ${y})` : '';
    const combinedTransform = transform + offset + (copy.attr('transform') ?? '');
    use.replaceWith(copy.attr({ ...inherited, ...copy.attr(), transform: combinedTransform || null }));
  }
  $('defs > :not(clipPath, mask, pattern, linearGradient, radialGradient)').remove();
  $('g').removeAttr('id');
  for (const group of $('g')) if (Object.keys(group.attribs).length === 0) $(group).replaceWith($(group).contents());
  return $.xml().replaceAll(/\n\s*/g, '');
}
