// These need no browser: they compare each catalog with the English one, using Node.js's CLDR data.

import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { LANGUAGES, readCatalog } from '../support/languages.js';

/** The sections whose ids are built from data, or that the loader and the build read. */
const DATA_SECTIONS = ['language', 'loader', 'animal', 'face', 'dice_set', 'dice_set_origin', 'dice_set_story'];

/** Returns a map from each `section.key` to its template. */
function flattenCatalog(catalog) {
  const sections = Object.entries(catalog);
  return new Map(
    sections.flatMap(([name, section]) => Object.entries(section).map(([key, text]) => [`${name}.${key}`, text])),
  );
}

const listArguments = (template) => [...new Set(template.match(/{{.*?}}/g))].sort();

/** The plural categories that whole numbers up to 1,000 have, and `other`, which stands in for any rarer one. */
function listPluralCategories(locale) {
  const rules = new Intl.PluralRules(locale);
  return new Set([...Array.from({ length: 1001 }, (_, count) => rules.select(count)), 'other']);
}

/** Returns a map from each id that a catalog for `locale` needs to the English template. */
function listExpectedMessages(locale) {
  const english = flattenCatalog(readCatalog('en'));
  const expected = new Map();
  for (const [id, template] of english) {
    const stem = id.replace(/_(one|other)$/, '');
    if (!english.has(`${stem}_other`)) expected.set(id, { template });
    else if (id.endsWith('_other')) {
      for (const category of listPluralCategories(locale)) expected.set(`${stem}_${category}`, { template, category });
    }
  }
  return expected;
}

for (const language of LANGUAGES) {
  test(`${language}.json has every message, argument and plural form, and nothing else`, () => {
    const catalog = flattenCatalog(readCatalog(language));
    const expected = listExpectedMessages(catalog.get('language.locale'));
    const problems = [...catalog.keys()].filter((id) => !expected.has(id)).map((id) => `${id} is not a message`);
    for (const [id, { template, category }] of expected) {
      // A form for one particular number may spell it out.
      const isRequired = (name) => name !== '{{count}}' || !['zero', 'one', 'two'].includes(category);
      const [actualArguments, expectedArguments] = [catalog.get(id) ?? '', template].map((text) =>
        listArguments(text).filter(isRequired).join(' '),
      );
      if (!catalog.get(id)?.trim()) problems.push(`${id} is missing`);
      else if (actualArguments !== expectedArguments)
        problems.push(`${id} has [${actualArguments}], and needs [${expectedArguments}]`);
    }
    expect(problems).toEqual([]);
  });
}

test('every message is formatted somewhere outside the tests', () => {
  const sourceDirectory = new URL('../../src/', import.meta.url);
  const paths = globSync('**/*.rs', { cwd: sourceDirectory, exclude: ['**/tests.rs', '**/tests/*'] });
  const sources = paths.map((path) => readFileSync(new URL(path, sourceDirectory), 'utf8').split('mod tests {')[0]);
  const calls = sources
    .join('\n')
    .replaceAll(/^\s*\/\/.*/gm, '')
    .matchAll(/\bt(?:_string)?!\(\s*(\w+\.\w+)/g);
  const usedIds = new Set(Array.from(calls, ([, id]) => id));
  const isUsed = (id) =>
    DATA_SECTIONS.includes(id.split('.')[0]) || usedIds.has(id) || usedIds.has(id.replace(/_(one|other)$/, ''));
  expect([...flattenCatalog(readCatalog('en')).keys()].filter((id) => !isUsed(id))).toEqual([]);
});
