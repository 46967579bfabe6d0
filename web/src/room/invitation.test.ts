import { expect, test } from "vitest";
import { readInvitation } from "./invitation";

const path = "/r/0123456789abcdef01234567";

test.each([
  [" kxt-brm ", { code: "kxtbrm" }],
  ["Join us tonight, the code is KXTBRM!", { code: "KXTBRM" }],
  [`http://192.168.1.4:9999${path}`, { path, link: `http://192.168.1.4:9999${path}` }],
  [`Come and play: https://a.example${path}/replay.`, { path, link: `https://a.example${path}` }],
  [`a.example${path}#seat=ab12`, { path: `${path}#seat=ab12` }],
  [path.slice(3), { path }],
  ["https://a.example/", {}],
  ["?", {}],
])("%s", (text, read) => {
  expect(readInvitation(text)).toEqual(read);
});
