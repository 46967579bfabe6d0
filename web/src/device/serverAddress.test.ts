import { expect, test } from "vitest";
import { originOf } from "./serverAddress";

test.each([
  ["dominoes.example.org", "https://dominoes.example.org"],
  [" Dominoes.Example.org/ ", "https://dominoes.example.org"],
  ["https://dominoes.example.org/r/abc#seat=1", "https://dominoes.example.org"],
  ["192.168.1.20:9999", "http://192.168.1.20:9999"],
  ["laptop.local:9999/", "http://laptop.local:9999"],
  ["", null],
  ["my server", null],
  ["ftp://example.org", null],
  ["javascript:alert(1)", null],
])("%j is the address of %j", (typed, origin) => expect(originOf(typed)).toBe(origin));
