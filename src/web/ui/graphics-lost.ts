/** Said wherever a picture is missing because its WebGL context is lost. */
export const GRAPHICS_LOST = 'The browser has taken the graphics away. Waiting for them…';
