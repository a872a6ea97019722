import { expect, it } from 'vitest';
import { decode } from '../../../src/scenario/parse/read-text.js';

it.each([
  ['Name\nZo\xe9', 'Name\nZoé'],
  ['Name\r\nFarfetch\x92d', 'Name\nFarfetch’d'],
  ['Name\n\x80\x9f\x81', 'Name\n€Ÿ?'],
])('reads %j as Windows-1252, and tells where', (bytes, text) => {
  const guesses = [];
  expect(decode(Buffer.from(bytes, 'latin1'), 'a.csv', (place) => guesses.push(place))).toBe(text);
  expect(guesses).toEqual([{ file: 'a.csv', line: 2 }]);
});

it.each([
  ['Zo\xc3\xa9\nZo\xc3', 'a.csv:2: This line has a character that cannot be read.'],
  ['Name\nZo\xef\xbf\xbd', 'a.csv:2: This line has a character that cannot be read.'],
  ['\xff\xfeA\0\n\0B', 'a.csv:2: This line has a character that cannot be read.'],
  ['\x89PNG\r\n\x1a\n\0\0', 'a.csv: This is not a text file.'],
  ['\0\0\0\x18ftyp', 'a.csv: This is not a text file.'],
  ['PK\x03\x04\0', 'a.csv: This is a document'],
])('makes no guess at %j', (bytes, message) => {
  expect(() => decode(Buffer.from(bytes, 'latin1'), 'a.csv', () => {})).toThrow(message);
});
