<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="land.png" width="256" height="48"/>
</tileset>
