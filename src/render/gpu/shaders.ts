// Everything is a quad: four corners on the canvas, the box of its own coordinates that they stand for, four more
// numbers, and a colour. Its kind says how the pixels between the corners are worked out.

export const kinds = { flat: 0, roundedBox: 1, arc: 2, smoothImage: 3, pixelArt: 4, glyph: 5 } as const

/** How many textures one draw call can use. A quad's texture is `kindsPerTexture` times its number, added to its kind. */
export const textureUnits = 8
export const kindsPerTexture = 8

export const vertexShader = `#version 300 es
uniform vec2 canvasSize;
layout(location = 0) in vec4 firstCorners;
layout(location = 1) in vec4 lastCorners;
layout(location = 2) in vec4 ownBox;
layout(location = 3) in vec4 numbersIn;
layout(location = 4) in vec4 colorAndKind;
layout(location = 5) in float alpha;
out vec2 own;
flat out vec4 numbers;
flat out vec4 ink;
flat out int kindAndTexture;

void main() {
  bool isRight = (gl_VertexID & 1) == 1;
  vec4 corners = gl_VertexID < 2 ? firstCorners : lastCorners;
  gl_Position = vec4(((isRight ? corners.zw : corners.xy) / canvasSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
  own = vec2(isRight ? ownBox.z : ownBox.x, gl_VertexID < 2 ? ownBox.y : ownBox.w);
  numbers = numbersIn;
  ink = vec4(colorAndKind.rgb / 255.0, 1) * alpha;
  kindAndTexture = int(colorAndKind.a);
}`

const eachTexture = Array.from(
  { length: textureUnits },
  (_, unit) =>
    `if (unit == ${unit}) return textureLod(textures[${unit}], at / vec2(textureSize(textures[${unit}], 0)), 0.0);`,
).join('\n')

export const fragmentShader = `#version 300 es
precision highp float;
uniform sampler2D textures[${textureUnits}];
in vec2 own;
flat in vec4 numbers;
flat in vec4 ink;
flat in int kindAndTexture;
out vec4 pixel;
mat2 perPixel;

vec4 texel(int unit, vec2 at) {
  ${eachTexture}
  return vec4(0);
}

// How far a quad's own coordinates change in one pixel, in a direction.
float pixelAlong(vec2 way) {
  return length(way * perPixel);
}

// How much of a pixel is inside a band, by how many pixels its centre is outside the band's outer edge.
float band(float outside, float thickness) {
  return clamp(0.5 - outside, 0.0, 1.0) - clamp(0.5 - outside - thickness, 0.0, 1.0);
}

// The numbers are half the width and height, the corners' radius, and a thickness in from the edge. A negative
// thickness is that of a hairline, in pixels, along the edge.
float roundedBox(vec2 at, vec4 box) {
  vec2 past = abs(at) - box.xy + box.z;
  bool isCorner = min(past.x, past.y) > 0.0;
  vec2 way = isCorner ? normalize(past) : past.x > past.y ? vec2(1, 0) : vec2(0, 1);
  float size = pixelAlong(at.x * at.y < 0.0 ? way * vec2(1, -1) : way);
  float outside = (dot(past, way) - box.z) / size;
  if (box.w < 0.0) return band(outside + box.w / 2.0, -box.w);
  // A dot that is smaller than a pixel both ways is fainter still.
  return band(outside, box.w / size) * min(1.0, 1.7 * max(box.x, box.y) / size);
}

// The numbers are the outer radius, the sine and cosine of half the sweep, which is centred on +x, and a thickness.
float arc(vec2 at, vec4 ring) {
  vec2 way = vec2(-ring.y, at.y < 0.0 ? -ring.z : ring.z);
  float pastEnd = dot(at, way) / pixelAlong(way);
  return roundedBox(at, ring.xxxw) * clamp(0.5 - pastEnd, 0.0, 1.0);
}

void main() {
  perPixel = mat2(dFdx(own), dFdy(own));
  int kind = kindAndTexture % ${kindsPerTexture};
  if (kind == ${kinds.flat}) pixel = ink;
  else if (kind == ${kinds.roundedBox}) pixel = ink * roundedBox(own, numbers);
  else if (kind == ${kinds.arc}) pixel = ink * arc(own, numbers);
  else {
    // The numbers are the corner and size of the pixels that may be read, so a sheet's other cells cannot bleed in.
    // Rounding makes the sum exact, and so the result the same wherever in a texture they lie.
    vec2 at = kind == ${kinds.pixelArt} ? floor(own + 0.002) + 0.5 : round(own * 256.0) / 256.0;
    vec4 found = texel(kindAndTexture / ${kindsPerTexture}, numbers.xy + clamp(at, vec2(0.5), numbers.zw - 0.5));
    pixel = kind == ${kinds.glyph} ? ink * found.a : found * ink.a;
  }
}`
