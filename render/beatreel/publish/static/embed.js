"use strict";

new Player(document.querySelector("video"), pageData);
