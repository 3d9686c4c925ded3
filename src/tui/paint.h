/* Paints a scene with characters. */
#pragma once

#include "pen.h"

void paint_characters(const struct pen *pen, const struct scene *scene);
