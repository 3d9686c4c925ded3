/* Paints a scene with characters, as well as this terminal can show them. */
#pragma once

#include "towerviz/scene/scene.h"

enum depth terminal_depth(void);

void paint_characters(const struct scene *scene, enum theme theme);
