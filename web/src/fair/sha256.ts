// SHA-256 (FIPS 180-4). Browsers offer their own only over HTTPS, which a home network lacks.

const PRIMES: number[] = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** The standard's constants are the first 32 bits after the point of roots of the primes. */
const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

const turn = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

/** The digest of UTF-8 text, in hexadecimal. */
export function sha256(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);

  let hash = START;
  for (let block = 0; block < padded.length; block += 64) {
    const schedule: number[] = [];
    const ago = (steps: number) => schedule[schedule.length - steps] ?? 0;
    let state = hash;
    for (const [step, constant] of ROUNDS.entries()) {
      const [x, y] = [ago(15), ago(2)];
      const word =
        step < 16
          ? message.getInt32(block + step * 4)
          : (ago(16) +
              (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) +
              ago(7) +
              (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10))) |
            0;
      schedule.push(word);
      const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state;
      const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + word;
      const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    hash = hash.map((word, at) => (word + (state[at] ?? 0)) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
