<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="beatreel{% for course, _ in lessons %}.{{ course.id | urlencode | replace('%', '_') }}{% endfor %}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="courses">
    <organization identifier="courses">
      <title>{{ title }}</title>
      {% for course, _ in lessons %}
      <item identifier="item-{{ loop.index }}" identifierref="lesson-{{ loop.index }}" isvisible="true">
        <title>{{ course.title }}</title>
      </item>
      {% endfor %}
    </organization>
  </organizations>
  <resources>
    {% for course, files in lessons %}
    <resource identifier="lesson-{{ loop.index }}" type="webcontent" adlcp:scormtype="sco" href="{{ course.id | urlencode }}/index.html">
      {% for name in files %}
      <file href="{{ course.id | urlencode }}/{{ name | urlencode }}"/>
      {% endfor %}
    </resource>
    {% endfor %}
  </resources>
</manifest>
