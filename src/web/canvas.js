// What the player, which is C compiled to WebAssembly, needs of a browser: a canvas to paint on, a
// clock, and facts about Unicode. browser.h describes each function.
"use strict";

/**
 * @typedef {object} Player
 * @property {Record<string, (...values: (number | boolean)[]) => number>} call those of web.h
 * @property {(pointer: number, length?: number) => string} read
 * @property {(text: string) => number} write a copy, to be freed
 * @property {(context: CanvasRenderingContext2D) => void} paintOn
 */

/** @param {number} colour written 0xRRGGBB */
function cssColour(colour) {
  return "#" + colour.toString(16).padStart(6, "0");
}

/**
 * @param {() => CanvasRenderingContext2D} canvas
 * @param {Player["read"]} read
 * @param {() => ArrayBuffer} memory
 */
function painterImports(canvas, read, memory) {
  const fontSize = 64; // text is measured at this size and scaled, so that nothing is rounded
  // In the order of enum font.
  const fonts = [`${fontSize}px system-ui, sans-serif`, `bold ${fontSize}px system-ui, sans-serif`, `${fontSize}px monospace`];
  let path = new Path2D();
  /** @type {CanvasRenderingContext2D | null} */
  let clipped = null;

  function takePath() {
    const taken = path;
    path = new Path2D();
    return taken;
  }

  /** @type {Record<string, (...values: number[]) => void>} */
  const imports = {
    canvas_move: (x, y) => path.moveTo(x, y),
    canvas_line: (x, y) => path.lineTo(x, y),
    canvas_box(x, y, width, height, radius) {
      const corners = [[x + width, y], [x + width, y + height], [x, y + height], [x, y]];
      path.moveTo(x + width / 2, y);
      corners.forEach(([cornerX, cornerY], i) => {
        const [nextX, nextY] = corners[(i + 1) % corners.length];
        path.arcTo(cornerX, cornerY, nextX, nextY, Math.max(radius, 0));
      });
      path.closePath();
    },
    canvas_fill(colour) {
      canvas().fillStyle = cssColour(colour);
      canvas().fill(takePath());
    },
    canvas_stroke(colour, width, dash) {
      Object.assign(canvas(), { strokeStyle: cssColour(colour), lineWidth: width, lineJoin: "round" });
      canvas().setLineDash(dash > 0 ? [dash] : []);
      canvas().stroke(takePath());
    },
    canvas_text(text, length, x, y, size, font, colour) {
      const context = canvas();
      context.save();
      Object.assign(context, { font: fonts[font], fillStyle: cssColour(colour) });
      context.transform(size / fontSize, 0, 0, size / fontSize, x, y);
      context.fillText(read(text, length), 0, 0.36 * fontSize);
      context.restore();
    },
    canvas_text_width(text, length, font) {
      canvas().font = fonts[font];
      return Math.max(canvas().measureText(read(text, length)).width, 1) / fontSize;
    },
    canvas_pixels(pixels, columns, rows, x, y, width, height) {
      const image = new ImageData(columns, rows);
      const bytes = new DataView(image.data.buffer);
      new Uint32Array(memory(), pixels, columns * rows).forEach((colour, i) =>
        bytes.setUint32(4 * i, colour * 0x100 + 0xff));
      const small = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
      /** @type {CanvasRenderingContext2D} */ (small.getContext("2d")).putImageData(image, 0, 0);
      canvas().imageSmoothingEnabled = false;
      canvas().drawImage(small, x, y, width, height);
    },
    canvas_clip(clips) {
      if (clipped)
        clipped.restore();
      clipped = clips ? canvas() : null;
      if (clipped) {
        clipped.save();
        clipped.clip(takePath());
      }
    },
  };
  return imports;
}

/**
 * @param {Player["read"]} read
 * @param {Player["write"]} write
 */
function unicodeImports(read, write) {
  // In the order of enum point_kind.
  const kinds = [
    /\p{Cc}/u,
    /(?!\u200C|\u200D|[\u{E0020}-\u{E007F}])[\p{Cf}\p{Zl}\p{Zp}]/u,
    /\p{Zs}/u,
    /\p{Default_Ignorable_Code_Point}/u,
    /\p{M}/u,
    /\p{Regional_Indicator}/u,
    /(?=\p{L})[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u,
    /[\p{Emoji_Presentation}\u3001-\u303E\uFF01-\uFF60]/u,
    /\p{L}/u,
    /\p{Nd}/u,
    /./su,
  ];
  /** @type {number[]} */
  const known = [];
  const characters = new Intl.Segmenter();
  /** @param {number} point */
  const letter = point => point > 0 ? String.fromCodePoint(point) : "\0";

  /** @type {Record<string, (...values: number[]) => number | boolean | undefined>} */
  const imports = {
    unicode_kind(point) {
      if (known[point] === undefined)
        known[point] = kinds.findIndex(kind => kind.test(letter(point)));
      return known[point];
    },
    unicode_lower: point => point > 0 ? letter(point).toLowerCase().codePointAt(0) : point,
    unicode_breaks(first, last, next) {
      const before = (first ? letter(first) : "") + letter(last);
      return characters.segment(before + letter(next)).containing(before.length).index === before.length;
    },
    unicode_normalise: (text, length, isComposed) => write(read(text, length).normalize(isComposed ? "NFC" : "NFD")),
  };
  return imports;
}

/**
 * @param {string} packed by gzip, and in base 64
 * @param {string} [type]
 */
function unpack(packed, type = "") {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, i) => letters.charCodeAt(i));
  const unpacker = new (/** @type {any} */ (self)).DecompressionStream("gzip");
  return new Response(/** @type {any} */ (new Blob([bytes]).stream()).pipeThrough(unpacker), { headers: { "Content-Type": type } });
}

/**
 * @param {string} packed the program
 * @param {WebAssembly.ModuleImports} pageImports
 * @returns {Promise<Player>}
 */
async function loadPlayer(packed, pageImports) {
  const program = await unpack(packed).arrayBuffer();
  const decoder = new TextDecoder();
  /** @type {CanvasRenderingContext2D} */
  let context;
  const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;

  /** @type {Player["read"]} */
  function read(pointer, length) {
    const rest = new Uint8Array(memory(), pointer);
    return decoder.decode(rest.subarray(0, length === undefined ? rest.indexOf(0) : length));
  }

  /** @type {Player["write"]} */
  function write(text) {
    const encoded = new TextEncoder().encode(text + "\0");
    const pointer = call.web_allocate(encoded.length);
    new Uint8Array(memory(), pointer).set(encoded);
    return pointer;
  }

  // The page has no files and no environment, so the C library gets only the time.
  const badDescriptor = 8;
  /** @type {Record<string, (...values: any[]) => number>} */
  const system = {
    clock_time_get(_clock, _precision, result) {
      new DataView(memory()).setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    environ_sizes_get(...results) {
      results.forEach(result => new DataView(memory()).setUint32(result, 0));
      return 0;
    },
  };
  /** @type {(known: any, result: number) => any} The page and the worker each lack some functions. */
  const orElse = (known, result) => new Proxy(known, { get: (_, name) => known[name] || (() => result) });
  const { instance } = await WebAssembly.instantiate(program, {
    browser: orElse({ ...painterImports(() => context, read, memory), ...unicodeImports(read, write), ...pageImports }, 0),
    wasi_snapshot_preview1: orElse(system, badDescriptor),
  });
  const call = /** @type {Player["call"]} */ (instance.exports);
  call._initialize();
  return { call, read, write, paintOn: target => { context = target; } };
}
