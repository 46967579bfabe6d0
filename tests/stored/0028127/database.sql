BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE entries (
	log_id VARCHAR(32) NOT NULL, 
	seq INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (log_id, seq), 
	FOREIGN KEY(log_id) REFERENCES logs (id)
);
INSERT INTO "entries" VALUES('832e9ddedc297b22547f4c66',0,1.79819598694903612142e+09,'{"type": "opened", "format": 1, "host": "e7754e8a7e45fc2918fba5ef0f22f966"}');
INSERT INTO "entries" VALUES('832e9ddedc297b22547f4c66',1,1.79819598694903612142e+09,'{"type": "settings", "settings": {"club": false, "hints": false, "timer": null, "pace": "normal"}}');
INSERT INTO "entries" VALUES('832e9ddedc297b22547f4c66',2,1.79819598694903612142e+09,'{"type": "table", "house": {"name": "Hytta p\u00e5 fjellet", "game": "draw", "options": {"hand_size": 9}}, "values": {"players": 2, "set": 9, "hand_size": 9, "target": 100, "rounds": null, "partners": false, "doubles": "line", "arms": 0, "first_lead": "highest", "later_leads": "same", "no_double": "heaviest", "stuck": "draw", "reserve": 0, "scoring": "net", "blocked": "lightest-hand", "tie": "nobody"}, "seats": [{"name": "", "member": "e7754e8a7e45fc2918fba5ef0f22f966", "bot": null, "exempt": false}, {"name": "", "member": null, "bot": "medium", "exempt": false}]}');
INSERT INTO "entries" VALUES('832e9ddedc297b22547f4c66',3,1.79819598694903612142e+09,'{"type": "commitment", "secret": "0f4769f66c026875c340b5d81917caddb4b14e8db6f239636f71336c2556cd86"}');
INSERT INTO "entries" VALUES('832e9ddedc297b22547f4c66',4,1.79819598761436724668e+09,'{"type": "randomness", "member": "e7754e8a7e45fc2918fba5ef0f22f966", "value": "a15f2a9c3de1dd8d09b2f4e33573acde"}');
INSERT INTO "entries" VALUES('832e9ddedc297b22547f4c66',5,1.79819598765260982515e+09,'{"type": "deal"}');
INSERT INTO "entries" VALUES('c5c4709174ab5ade2effc8d1',0,1.79819599437315893173e+09,'{"type": "match", "format": 1, "match": 0, "players": ["Kari", "\u00c5se"], "game": "block", "options": {"players": 2, "set": 9, "hand_size": 7, "target": 100, "rounds": null, "partners": false, "doubles": "fork", "arms": 0, "first_lead": "highest", "later_leads": "same", "no_double": "heaviest", "stuck": "pass", "reserve": 0, "scoring": "net", "blocked": "lightest-hand", "tie": "nobody"}}');
INSERT INTO "entries" VALUES('c5c4709174ab5ade2effc8d1',1,1.79819599603233051298e+09,'{"type": "round", "match": 0, "key": 0, "deleted": false, "entry": {"hands": ["0", "22"]}, "in_play": [], "id": "3826885012-3788199393-1463671580"}');
CREATE TABLE logs (
	id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "logs" VALUES('832e9ddedc297b22547f4c66','room','QCMZLN');
INSERT INTO "logs" VALUES('c5c4709174ab5ade2effc8d1','sheet','NLBMSH');
COMMIT;
