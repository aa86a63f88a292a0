// A round case for the `table` board. NOT YET PRINTED: measure your parts, and print the lid first.
// Millimetres throughout. Both parts print without supports.

include <pictures.scad>

part = "preview"; // [preview, lid, base, template]

/* [Body] */
diameter = 178;
// Room for an arcade button with its connectors, and for the panel's wires above the power bank.
inner_height = 50;
wall = 2.4;
lid_thickness = 3;
// Added to every hole, for printers that make them tight.
clearance = 0.3;

/* [Buttons] */
// The chairs that get a button. Each keeps its place and its picture.
chairs = [1, 2, 3, 4, 5, 6, 7];
seat_hole = 24;
control_hole = 12;
ok_hole = 16;
// A place for an EC11 rotary encoder.
dial = false;

/* [Panel] */
// Its diagonal, in inches.
panel = 2.42; // [0.96, 1.3, 1.5, 2.42, 3.12]
// The module's circuit board, which a low rim locates under the lid. Zeros take the usual size.
panel_board = [0, 0];
// From the middle of that board to the middle of the lit area.
window_offset = [0, 0];
// How far each edge of the window leans outwards, for those who look in at a slant.
bevel = 4;

/* [Pi and power] */
// Between mounting holes: [58, 23] for a Zero, [58, 49] for the others, which leave no room for a bank.
pi_holes = [58, 23];
// From the middle of those holes to the green light, with the SD card on the left and the header on top.
// The larger Pis have it at about [-31, -17].
pi_light = [27.5, -7.5];
// For a piece of clear glue stick, which carries that light up to the lid.
light_hole = 7;
// Width, length and height of the power bank. Zeros leave it out.
bank = [32, 95, 25];
// Wide enough to pass the power plug, or a finger to a switch on the bank's side.
cable_slot = [16, 12];

/* [Hidden] */
$fn = 32;
// Diagonal, pixels, and the usual module's board.
panels = [
    [0.96, [128, 64], [28, 28]],
    [1.3, [128, 64], [36, 34]],
    [1.5, [128, 128], [34, 47]],
    [2.42, [128, 64], [71, 44]],
    [3.12, [256, 64], [100.5, 33.5]],
];
matching = [for (row = panels) if (row[0] == panel) row];
known = assert(matching, "No panel of this size is known: add it to `panels`.") matching[0];
// The lit area, and a millimetre all round.
window = known[1] * panel * 25.4 / norm(known[1]) + [2, 2];
board = panel_board.x > 0 ? panel_board : known[2];
panel_centre = [0, 21];
rim = clearance + 1.2;

radius = diameter / 2;
// What a nut takes beyond its hole, under the lid.
nut = 2.5;
seat_ring = radius - wall - seat_hole / 2 - nut - 1;
cross = [-28, -26];
arms = [0, 90, 180, 270];
// Name, centre, hole, and where the name stands.
keys = [
    ["OK", [7, -19], ok_hole, [-16, 8]],
    ["A", [33, -13], control_hole, [12, 0]],
    ["B", [32, -31], control_hole, [11, 5]],
];
dial_centre = [9, -43];
has_bank = bank.x > 0;
// The Pi lies left of the bank, with its header towards it and its SD card at the back.
pi_centre = pi_holes.y < 30 ? [-max(bank.x, 32) / 2 - 21.5, 19.5] : [-25, 10];
light = pi_centre + [pi_light.y, -pi_light.x];
// Screws pass between seats. The gap at the back is for the bank and the cable.
screw_angles = [for (chair = [1 : 6]) chair_angle(chair + 0.5)];
screw_ring = radius - wall - 3;
engraving = 0.6;
through = 200;

// Everything round that hangs under the lid, as its centre and the radius that it takes.
hanging = concat(
    [for (chair = chairs) [polar(seat_ring, chair_angle(chair)), seat_hole / 2 + nut]],
    [for (angle = arms) [cross + polar(13, angle), control_hole / 2 + nut]],
    [for (key = keys) [key[1], key[2] / 2 + nut]],
    dial ? [[dial_centre, 10]] : [],
    [[light, light_hole / 2]]
);
for (one = hanging) {
    assert(from_board(one[0]) >= one[1], str("The panel meets the part at ", one[0], "."));
    for (other = hanging)
        assert(one == other || norm(one[0] - other[0]) >= one[1] + other[1],
            str("The parts at ", one[0], " and ", other[0], " meet."));
}
assert(min(chairs) >= 1 && max(chairs) <= 7, "Chairs go from 1 to 7.");
assert(!has_bank || pi_holes.y < 30, "Only a Zero fits beside a power bank: set bank = [0, 0, 0].");

// Clockwise from the top of the panel, as the program has them.
function chair_angle(chair) = 90 - 360 * (chair - 0.5) / 7;
function polar(distance, angle) = distance * [cos(angle), sin(angle)];
function from_board(point) =
    norm([for (axis = [0, 1]) max(0, abs(point[axis] - panel_centre[axis]) - board[axis] / 2 - rim)]);

module letters(words, size)
    text(words, size, font = "DejaVu Sans:style=Bold", halign = "center", valign = "center", $fn = 8);
module at_arms() for (angle = arms) translate(cross + polar(13, angle)) children();
module at_seats() for (chair = chairs) beside(chair, 0) children();
module at_screws() for (angle = screw_angles) translate(polar(screw_ring, angle)) children();
module at_pi_holes()
    for (x = [-1, 1], y = [-1, 1]) translate(pi_centre + [x * pi_holes.y, y * pi_holes.x] / 2) children();

// So far along the ring to the right of a chair's button, and upright as seen from that chair.
module beside(chair, distance)
    rotate(chair_angle(chair) + 90 + distance / seat_ring * 180 / PI) translate([0, -seat_ring]) children();

// Pixels overlap a little, so that those that meet at a corner still make one solid.
module picture(rows) scale(1.2) translate([-len(rows[0]), len(rows)] / 2 + [0.5, -0.5])
    for (y = [0 : len(rows) - 1], x = [0 : len(rows[y]) - 1])
        if (rows[y][x] == "#") translate([x, -y]) square(1.1, center = true);

module openings() {
    at_seats() circle(d = seat_hole + clearance, $fn = 48);
    at_arms() circle(d = control_hole + clearance);
    for (key = keys) translate(key[1]) circle(d = key[2] + clearance);
    at_screws() circle(d = 3 + clearance, $fn = 12);
    translate(light) circle(d = light_hole + clearance, $fn = 16);
    if (dial) translate(dial_centre) circle(d = 7 + clearance, $fn = 16);
}

module legends() {
    for (chair = chairs) {
        beside(chair, seat_hole / 2 + 10) picture(chair_pictures[chair - 1]);
        beside(chair, -seat_hole / 2 - 5.5) letters(str(chair), 4);
    }
    for (angle = arms) translate(cross + polar(3, angle)) rotate(angle) circle(r = 1.8, $fn = 3);
    for (key = keys) translate(key[1] + key[3]) letters(key[0], 5);
}

module bevelled_window() translate(panel_centre + window_offset) hull() {
    translate([0, 0, -lid_thickness]) cube([window.x, window.y, 0.1], center = true);
    cube([window.x + 2 * bevel, window.y + 2 * bevel, 0.1], center = true);
}

// Its top face is at z = 0.
module lid() {
    difference() {
        translate([0, 0, -lid_thickness]) linear_extrude(lid_thickness) difference() {
            circle(r = radius, $fn = 112);
            openings();
        }
        bevelled_window();
        // The encoder's tab sits in this, and stops its body from turning.
        if (dial) translate([dial_centre.x, dial_centre.y + 6, -lid_thickness]) cube([3, 2, 3], center = true);
        linear_extrude(2 * engraving, center = true) legends();
    }
    translate([panel_centre.x, panel_centre.y, -lid_thickness - 2]) linear_extrude(2.01) difference() {
        offset(delta = rim) square(board, center = true);
        offset(delta = clearance) square(board, center = true);
    }
}

// The bank slides in from the back like a drawer, and its end with the switch stays at the wall.
module bay(margin) translate([-bank.x / 2 - margin, radius - bank.y - margin])
    square([bank.x + 2 * margin, bank.y + 2 * margin]);

module base() {
    height = wall + inner_height;
    difference() {
        union() {
            cylinder(r = radius, h = wall, $fn = 112);
            linear_extrude(height) {
                difference() {
                    circle(r = radius, $fn = 112);
                    circle(r = radius - wall, $fn = 112);
                }
                at_screws() circle(d = 8, $fn = 16);
            }
            linear_extrude(wall + 5) {
                at_pi_holes() circle(d = 6, $fn = 16);
                if (has_bank) intersection() {
                    bay(clearance + 2);
                    circle(r = radius - 25);
                }
            }
        }
        // Pilot holes for self-tapping screws.
        translate([0, 0, height - 12]) linear_extrude(through) at_screws() circle(d = 2.4 + clearance, $fn = 12);
        translate([0, 0, wall]) {
            linear_extrude(through) at_pi_holes() circle(d = 1.9 + clearance, $fn = 12);
            if (has_bank) linear_extrude(bank.z + 2 * clearance) bay(clearance);
            translate([has_bank ? bank.x / 2 : -cable_slot.x / 2, radius - 20, 0])
                cube([cable_slot.x, 30, max(cable_slot.y, bank.z + 2 * clearance)]);
        }
    }
}

module outline() difference() {
    offset(delta = 0.15) children();
    offset(delta = -0.15) children();
}

// A hole to drill: its edge, a cross for the centre punch, and its diameter.
module hole_mark(size) {
    outline() circle(d = size);
    for (arm = [[3, 0.2], [0.2, 3]]) square(arm, center = true);
    translate([0, -min(size / 4, 4) - 0.8]) letters(str(size), size > 8 ? 2 : 1.2);
}

// The lid from above, to print on paper and tape to a box. It fits A4 and Letter.
module template() {
    outline() circle(r = radius, $fn = 112);
    translate(panel_centre + window_offset) {
        outline() square(window, center = true);
        letters(str("Cut out ", round(window.x), " × ", round(window.y)), 3);
    }
    at_seats() hole_mark(seat_hole);
    at_arms() hole_mark(control_hole);
    for (key = keys) translate(key[1]) hole_mark(key[2]);
    if (dial) translate(dial_centre) hole_mark(7);
    legends();
    translate([0, -radius - 8]) {
        square([100, 1], center = true);
        translate([0, -5]) letters("Print at 100%. This bar must be 100 mm long. Sizes are in mm.", 3);
    }
}

module cap(hole, height) cylinder(d1 = hole + 3, d2 = hole, h = height);

module preview() {
    color("SlateBlue") render() base();
    translate([0, 0, wall + inner_height + lid_thickness]) {
        color("MediumSlateBlue") render() lid();
        color("White") translate([0, 0, -engraving]) linear_extrude(engraving) legends();
        color("OrangeRed") at_seats() cap(seat_hole, 6);
        color("Gainsboro") at_arms() cap(control_hole - 2, 4);
        color("Gold") for (key = keys) translate(key[1]) cap(key[2] - 1, 4);
        color("Lime") translate(light) cylinder(d = light_hole, h = 0.5);
        if (dial) color("Silver") translate(dial_centre) cap(14, 14);
        color("Black") translate([panel_centre.x, panel_centre.y, -lid_thickness - 0.9])
            cube([board.x, board.y, 2], center = true);
    }
    translate([diameter + 15, 0, 0]) rotate(160) {
        color("SlateBlue") render() base();
        color("Green") translate([pi_centre.x, pi_centre.y, wall + 6])
            cube([pi_holes.y + 7, pi_holes.x + 7, 1.5], center = true);
        if (has_bank) color("Silver") translate([0, 0, wall]) linear_extrude(bank.z) bay(0);
    }
    color("Black") translate([radius + 8, -radius - 22, 0]) linear_extrude(0.1) letters("Not yet printed", 9);
}

if (part == "lid") rotate([180, 0, 0]) lid();
else if (part == "base") base();
else if (part == "template") template();
else preview();
